import { homedir } from 'node:os';
import { basename, dirname, resolve, sep } from 'node:path';
import { BoundedCache } from '../limits/bounded-cache.ts';
import { isFolder, realPathIfPossible } from '../paths/containment.ts';
import { repositoryTop } from '../paths/repository-top.ts';
import type { AiIgnoreDecision } from './decision.ts';
import { childPath, FolderRules, type RuleContext } from './folder-rules.ts';
import { AI_IGNORE_FILE, RULE_FILES, readRuleFile, ruleFilesIn } from './ignore-files.ts';
import { aiIgnoreLayer, type Layer, type LayerSettings, layersOf } from './layers.ts';
import type { AiIgnorePolicy } from './policy.ts';
import { type RuleStack, withLayers } from './rule-stack.ts';

const compiledPolicyLayers = new BoundedCache<AiIgnorePolicy['rules'], Layer>(100);
/** The top of the repository of each root. Like the workspace's, it is looked up only once for a loaded policy. */
const repositoryTops = new BoundedCache<AiIgnorePolicy['rules'], Map<string, string>>(100);

/**
 * Applies a policy to the disk. It reads each folder's rule files when it first needs them and never rereads them, so
 * make a new one for each tool call or walk.
 */
export class IgnoreRules {
  readonly policy: AiIgnorePolicy;
  readonly #settings: LayerSettings;
  readonly #context: RuleContext;
  readonly #folders = new Map<string, FolderRules>();
  readonly #tops: Map<string, string>;

  constructor(policy: AiIgnorePolicy) {
    this.policy = policy;
    this.#tops = repositoryTops.remember(policy.rules, () => new Map());
    this.#settings = { ignoreCase: policy.ignoreCase, userDirectory: policy.userDirectory ?? homedir() };
    this.#context = { withheld: policy.withheld ?? [], ownLayers: (folder, names) => this.#ownLayers(folder, names) };
  }

  /** Returns rules that also apply in `root`, which must be a real path. */
  including(root: string): IgnoreRules {
    return this.#covers(root) ? this : new IgnoreRules({ ...this.policy, roots: [...(this.policy.roots ?? []), root] });
  }

  /** Decides a path, absolute or relative to the workspace, both as written and where its links lead. */
  evaluate(path: string, isDirectory?: boolean): AiIgnoreDecision {
    const written = resolve(this.policy.workspace, path);
    const real = realPathIfPossible(written);
    return this.decide(written, real, isDirectory ?? (path.endsWith('/') || isFolder(real)));
  }

  /**
   * Like `evaluate`, for a caller that already has the absolute path as written and its real path. `siblings` is the
   * listing of the folder that holds the real path, if the caller has that too.
   */
  decide(written: string, real: string, isDirectory: boolean, siblings?: readonly string[]): AiIgnoreDecision {
    const decision = written === real ? undefined : this.#judge(this.#fromRealWorkspace(written), isDirectory);
    return decision ?? this.#judge(real, isDirectory, siblings) ?? { ignored: false };
  }

  /** Returns the decision that makes a search of `folder` skip a real path below it that is not ignored, if any. */
  skippedBySearch(folder: string, real: string, isDirectory: boolean): AiIgnoreDecision | undefined {
    if (real === folder || !contains(folder, real)) return undefined;
    const parent = dirname(real);
    return this.skippedBySearch(folder, parent, true) ?? this.at(parent).skippedBySearch(basename(real), isDirectory);
  }

  /** The rules for the entries of a real folder. `names` is its listing, if the caller has it. */
  at(folder: string, names?: readonly string[]): FolderRules {
    let rules = this.#folders.get(folder);
    if (!rules) {
      const parent = dirname(folder);
      const isTop = parent === folder || !this.#covers(parent);
      rules = isTop ? this.#start(folder, names) : this.at(parent).enter(basename(folder), names);
      this.#folders.set(folder, rules);
    }
    return rules;
  }

  #judge(path: string, isDirectory: boolean, siblings?: readonly string[]): AiIgnoreDecision | undefined {
    const folder = dirname(path);
    if (folder === path) return undefined;
    const isKnown = this.#covers(folder) || this.#context.withheld.some((other) => contains(other, path));
    return isKnown ? this.at(folder, siblings).judge(basename(path), isDirectory) : undefined;
  }

  #fromRealWorkspace(path: string): string {
    const { workspace, realWorkspace } = this.policy;
    return contains(workspace, path) && !contains(realWorkspace, path)
      ? realWorkspace + path.slice(workspace.length)
      : path;
  }

  /** Whether a folder lies in a root, or between a root and the top of its repository. */
  #covers(folder: string): boolean {
    const { top, realWorkspace, roots = [], sources } = this.policy;
    if (sources !== 'all') return contains(realWorkspace, folder);
    const topOf = (root: string): string => this.#tops.getOrInsertComputed(root, () => repositoryTop(root) ?? root);
    return (
      contains(top, folder) ||
      roots.some((root) => contains(root, folder) || (contains(folder, root) && contains(topOf(root), folder)))
    );
  }

  /** The rules of a topmost folder. It inherits only the absolute paths that the workspace's settings deny. */
  #start(folder: string, names: readonly string[] | undefined): FolderRules {
    const { sources, earlier = [], realWorkspace } = this.policy;
    const empty: RuleStack = { folder, layers: [], hasBuiltIns: sources === 'all' };
    const absolute = contains(folder, realWorkspace) ? [] : this.#ownLayers(realWorkspace, undefined);
    const above = Array.from({ length: earlier.length + 1 }, (_, index) =>
      withLayers(empty, absolute[index]?.filter(({ isAbsolute }) => isAbsolute) ?? []),
    );
    return new FolderRules(this.#context, folder, above, names);
  }

  #ownLayers(folder: string, names: readonly string[] | undefined): Layer[][] {
    const { sources, path, rules, realWorkspace, ignoreCase, earlier = [] } = this.policy;
    if (sources === 'none') return [];
    const isGiven = path === undefined && folder === realWorkspace;
    const given = isGiven
      ? [
          compiledPolicyLayers.remember(rules, () =>
            aiIgnoreLayer(rules, { ignored: true, source: 'aiignore' }, ignoreCase),
          ),
        ]
      : [];
    if (sources === 'text') return [given];
    const present = ruleFilesIn(folder, names);
    if (present.length === 0 && earlier.length === 0) return [given];
    return [undefined, ...earlier].map((state) => [
      ...given,
      ...(state ? RULE_FILES : present).flatMap((name) => {
        if (isGiven && name === AI_IGNORE_FILE) return [];
        const file = childPath(folder, name);
        const text = state?.has(file) ? state.get(file) : present.includes(name) ? readRuleFile(file) : undefined;
        return text ? layersOf(file, text, this.#settings) : [];
      }),
    ]);
  }
}

/** A much faster `isInside`, for paths that are known to be absolute and normalized. */
function contains(folder: string, path: string): boolean {
  return (
    path.startsWith(folder) && (path.length === folder.length || path[folder.length] === sep || folder.endsWith(sep))
  );
}
