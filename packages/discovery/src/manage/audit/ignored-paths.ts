import { basename, dirname } from 'node:path';
import type { AiIgnorePolicy, AiIgnoreSource } from '@skillbelt/policy';
import { describeIgnored, IgnoreRules, RULE_ENTRY_NAMES } from '@skillbelt/policy/internal/aiignore';
import { repositoryParents } from '@skillbelt/policy/internal/paths';
import type { Diagnostic } from '@skillbelt/skill-format';
import { type WalkEntry, walk } from '../../scan/walk.ts';

const MAX_ENTRIES = 100_000;
const NOT_SEARCHED = new Set(['.git', 'node_modules', '.venv']);

/** A path of the workspace that is kept from the model. */
export interface IgnoredPath {
  /** The path of the file or folder. */
  path: string;
  /** The kind of rule that hides it. */
  source?: AiIgnoreSource;
  /** The file that holds the deciding rule. A built-in rule has none. */
  file?: string;
  /** The number of the deciding line in `file`, counted from 1. */
  line?: number;
  /** What a denial of it says. */
  message: string;
}

/** What the policy does in a workspace. */
export interface IgnoreSurvey {
  /** The ignore files and Claude Code settings that hold rules, here and above in the repository. */
  files: string[];
  /** None lies below another. `.git`, `node_modules` and `.venv` are not searched. */
  ignored: IgnoredPath[];
  /** False if the workspace has more than 100,000 entries, or folders that cannot be listed. */
  complete: boolean;
}

/** Walks the workspace for what the policy hides. It follows no link, and opens only files of rules. */
export function surveyIgnored(policy: AiIgnorePolicy): IgnoreSurvey {
  const rules = new IgnoreRules(policy);
  const workspace = policy.realWorkspace;
  const folders = new Set([...repositoryParents(workspace).reverse(), workspace]);
  const ignored: IgnoredPath[] = [];
  const diagnostics: Diagnostic[] = [];

  function isHidden(path: string, isDirectory: boolean): boolean {
    const name = basename(path);
    if (RULE_ENTRY_NAMES.has(name)) folders.add(dirname(path));
    const decision = rules.at(dirname(path)).judge(name, isDirectory);
    if (!decision) return false;
    const { source, file, line } = decision;
    const message = describeIgnored(path, decision, policy);
    ignored.push({ path, source, ...(file && { file }), ...(line && { line }), message });
    return true;
  }

  const skips = ({ name, real }: WalkEntry, isDirectory: boolean): boolean =>
    isHidden(real, isDirectory) || NOT_SEARCHED.has(name);
  const mayFollow = (link: string): boolean => {
    isHidden(link, false);
    return false;
  };
  walk(
    { path: workspace, real: workspace },
    { maxDepth: 64, maxEntries: MAX_ENTRIES, diagnostics, mayFollow, skips },
    { folder: () => true, file: () => undefined },
  );
  const files = [...folders].flatMap((folder) => rules.at(folder).files);
  return { files, ignored, complete: diagnostics.every(({ code }) => code === 'link-broken') };
}
