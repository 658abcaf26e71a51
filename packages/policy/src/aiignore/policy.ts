import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Diagnostic } from '@skillbelt/skill-format';
import { FOLDS_CASE, realPath } from '../paths/containment.ts';
import { expandHome } from '../paths/expand-home.ts';
import { repositoryParents, repositoryTop } from '../paths/repository-top.ts';
import { AI_IGNORE_FILE, readRuleFile, ruleFilesIn } from './ignore-files.ts';
import { type AiIgnoreRule, parseRules } from './parse-rules.ts';

/** How far the rules reach. `discovery` hides, `read` also refuses reading, `read-write` also refuses writing. */
export type AiIgnoreMode = 'discovery' | 'read' | 'read-write';

/** What files of rules held at an earlier time, by their real paths. `undefined` means that the file did not exist. */
export type EarlierRuleFiles = ReadonlyMap<string, string | undefined>;

/** Which paths are kept from the model. It is plain data, so a copy behaves the same. */
export interface AiIgnorePolicy {
  /** The absolute folder that the rules are relative to, as the host spelled it. */
  readonly workspace: string;
  readonly realWorkspace: string;
  /** The top of the repository that holds the workspace, or else the real workspace. Rules apply from there down. */
  readonly top: string;
  /** `all` adds the built-in secrets and every file of rules on disk. `text` is `rules` alone, and `none` is off. */
  readonly sources: 'all' | 'text' | 'none';
  /** The workspace's `.aiignore`, whether or not it exists. A compiled policy has none: `rules` takes its place. */
  readonly path?: string;
  /** The rules of that file when it was loaded, or of the compiled text. */
  readonly rules: readonly AiIgnoreRule[];
  /** Set where the file system takes `A` and `a` for one name. */
  readonly ignoreCase: boolean;
  /** Why the workspace's `.aiignore` could not be read. The one rule is then `*`. */
  readonly unreadable?: string;
  /** What is wrong with the files of rules in the workspace's own folder and above it. */
  readonly diagnostics: readonly Diagnostic[];
  /** What `~` stands for in a `Read(…)` denial. The home folder by default. */
  readonly userDirectory?: string | undefined;
  /** Real paths of more folders in which rules apply. */
  readonly roots?: readonly string[] | undefined;
  /** A path is also ignored if one of these states of the files ignores it. */
  readonly earlier?: readonly EarlierRuleFiles[] | undefined;
  /** Real paths of folders with other users' notes, which nothing opens. */
  readonly withheld?: readonly string[] | undefined;
}

/** Makes a policy from text in the syntax of `.gitignore`. Tools use it in place of the workspace's `.aiignore`. */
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
 * The policy of a workspace: the built-in secrets, every `.aiignore` from the top of its repository down, other tools'
 * ignore files and Claude Code's `Read` denials. A file that cannot be read ignores everything in its folder.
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

/** The policy that tools enforce: the host's own rules stand in for the workspace's `.aiignore`, and for nothing else. */
export function enforcedPolicy(given: AiIgnorePolicy | undefined, workspace: string): AiIgnorePolicy {
  if (!given) return loadAiIgnorePolicy({ workspace });
  return given.sources === 'text' ? { ...given, sources: 'all' } : given;
}

function checkRuleFile(path: string): Diagnostic[] {
  const text = readRuleFile(path) ?? '';
  if (typeof text === 'string') {
    return path.endsWith('.json') ? [] : parseRules(text).diagnostics.map((found) => ({ ...found, path }));
  }
  const message = `${basename(path)} cannot be read (${text.unreadable}), so every path that it governs is ignored.`;
  const hint = 'Make it a readable UTF-8 text file, or remove it.';
  return [{ severity: 'error', code: 'aiignore-unreadable', message, path, hint }];
}
