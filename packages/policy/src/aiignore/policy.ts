import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Diagnostic } from '@skillbelt/skill-format';
import { FOLDS_CASE, realPath } from '../paths/containment.ts';
import { expandHome } from '../paths/expand-home.ts';
import { repositoryParents, repositoryTop } from '../paths/repository-top.ts';
import { AI_IGNORE_FILE, readRuleFile, ruleFilesIn } from './ignore-files.ts';
import { type AiIgnoreRule, parseRules } from './parse-rules.ts';

/**
 * How strictly ignore rules are enforced. `discovery` hides ignored paths from listings and searches, `read` also
 * refuses to read them, and `read-write` also refuses to write them.
 */
export type AiIgnoreMode = 'discovery' | 'read' | 'read-write';

/** The text of rule files at an earlier time, by real path. `undefined` means that the file did not exist. */
export type EarlierRuleFiles = ReadonlyMap<string, string | undefined>;

/** Which paths are kept from the model. It is plain data, so a copy behaves the same. */
export interface AiIgnorePolicy {
  /** The folder that the rules are relative to, as an absolute path whose links are not resolved. */
  readonly workspace: string;
  /** The same folder, with its links resolved. */
  readonly realWorkspace: string;
  /** The top of the repository that holds the workspace, or else the real workspace. Rules apply from there down. */
  readonly top: string;
  /**
   * Which rules apply. `all` means the built-in secrets and every rule file on disk, `text` means only `rules`, and
   * `none` means that nothing is ignored.
   */
  readonly sources: 'all' | 'text' | 'none';
  /**
   * The path of the workspace's `.aiignore`, even if there is no such file. A compiled policy has no path, because its
   * `rules` replace that file.
   */
  readonly path?: string;
  /** The rules of that file when it was loaded, or of the compiled text. */
  readonly rules: readonly AiIgnoreRule[];
  /** `true` if the file system treats `A` and `a` as the same name. */
  readonly ignoreCase: boolean;
  /** Why the workspace's `.aiignore` could not be read. `rules` is then just `*`, which ignores everything. */
  readonly unreadable?: string;
  /** Errors and warnings about the rule files in the workspace's own folder and in its parents. */
  readonly diagnostics: readonly Diagnostic[];
  /** What `~` stands for in a `Read(…)` denial. The home folder by default. */
  readonly userDirectory?: string | undefined;
  /** The real paths of further folders in which rules apply. None by default. */
  readonly roots?: readonly string[] | undefined;
  /** Earlier states of the rule files. A path that any of them ignored stays ignored. None by default. */
  readonly earlier?: readonly EarlierRuleFiles[] | undefined;
  /** The real paths of folders with other users' memory notes. No rule or mode makes them readable. None by default. */
  readonly withheld?: readonly string[] | undefined;
}

/**
 * Makes a policy from text in `.gitignore` syntax. Tools that are given it use it in place of the workspace's
 * `.aiignore`. `workspace` is the current folder by default.
 */
export function compileAiIgnorePolicy(text: string, { workspace = '.' }: { workspace?: string } = {}): AiIgnorePolicy {
  const root = resolve(expandHome(workspace));
  const realWorkspace = realPath(root);
  // Linux has such folders too: a Windows drive under WSL, or a Mac's folder in a container.
  const ignoreCase = FOLDS_CASE || existsSync(join(root, AI_IGNORE_FILE.toUpperCase()));
  const top = repositoryTop(realWorkspace) ?? realWorkspace;
  return { workspace: root, realWorkspace, top, sources: 'text', ignoreCase, ...parseRules(text) };
}

/** A policy that ignores nothing, for a host that has turned the rules off. */
export function noIgnorePolicy(options: { workspace?: string } = {}): AiIgnorePolicy {
  return { ...compileAiIgnorePolicy('', options), sources: 'none' };
}

/**
 * Loads the policy of a workspace, by default the current folder. It consists of the built-in secrets, every
 * `.aiignore` from the top of the repository down, other tools' ignore files, and Claude Code's `Read` denials. If one
 * of these files cannot be read, everything in its folder is ignored.
 */
export function loadAiIgnorePolicy({ workspace = '.' }: { workspace?: string } = {}): AiIgnorePolicy {
  const empty = compileAiIgnorePolicy('', { workspace });
  const path = join(empty.workspace, AI_IGNORE_FILE);
  const text = readRuleFile(path) ?? '';
  const own = typeof text === 'string' ? parseRules(text) : { ...parseRules('*'), ...text };
  const folders = [empty.workspace, ...repositoryParents(empty.realWorkspace)];
  const files = folders.flatMap((folder) => ruleFilesIn(folder).map((name) => join(folder, name)));
  return { ...empty, ...own, sources: 'all', path, diagnostics: files.flatMap(checkRuleFile) };
}

/**
 * The policy that tools enforce. Rules from the host replace the workspace's `.aiignore`, and all other sources still
 * apply.
 */
export function enforcedPolicy(given: AiIgnorePolicy | undefined, workspace: string): AiIgnorePolicy {
  if (!given) return loadAiIgnorePolicy({ workspace });
  return given.sources === 'text' ? { ...given, sources: 'all' } : given;
}

function checkRuleFile(path: string): Diagnostic[] {
  const text = readRuleFile(path) ?? '';
  if (typeof text === 'string') {
    return path.endsWith('.json') ? [] : parseRules(text).diagnostics.map((found) => ({ ...found, path }));
  }
  const message = `${basename(path)} cannot be read (${text.unreadable}), so everything in its folder is ignored.`;
  const hint = 'Make it a readable UTF-8 text file, or remove it.';
  return [{ severity: 'error', code: 'aiignore-unreadable', message, path, hint }];
}
