import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import {
  type AiIgnoreDecision,
  type AiIgnoreMode,
  type AiIgnorePolicy,
  SkillbeltError,
  type SuppressedEvent,
} from '@skillbelt/policy';
import {
  AI_IGNORE_FILE,
  describeIgnored,
  enforcedPolicy,
  IgnoreRules,
  mayHoldTokens,
  noIgnorePolicy,
} from '@skillbelt/policy/internal/aiignore';
import {
  expandHome,
  isFolder,
  isInside,
  realPath,
  realPathOrSpelling,
  relativeInside,
  repositoryTop,
  toPosixPath,
} from '@skillbelt/policy/internal/paths';
import { printable } from '../output/truncate.ts';
import { requireIntact } from './guarded-links.ts';
import { DEFAULT_MEMORY_FOLDER, USERS_FOLDER } from './memory-layout.ts';
import {
  current,
  ENFORCED,
  existingFolder,
  ignoreModeOf,
  type JailOptions,
  type Operation,
  whenChanged,
} from './options.ts';
import { hasProtectedName, isProtected, projectControlPaths } from './protected-paths.ts';
import { storedSpelling } from './stored-spelling.ts';

const MAX_ROOTS_NAMED = 5;

/** The one place that says what the tools may reach. Its answers hold for one call: ask again on the next. */
export class Jail {
  /** A real path, as all roots are. */
  readonly workspace: string;
  readonly userDirectory: string;
  readonly ignoreMode: AiIgnoreMode | false;
  readonly #options: JailOptions;
  readonly #spelledWorkspace: string;
  readonly #roots: string[];
  readonly #readOnly: () => string[];
  /** Fixed at the start, so that a repository which a command creates cuts off no rules from above. */
  readonly #top: string;
  #policy: AiIgnorePolicy | undefined;

  constructor(options: JailOptions) {
    this.#options = options;
    this.userDirectory = resolve(expandHome(options.userDirectory ?? homedir()));
    this.#spelledWorkspace = existingFolder(options.workspace, this.userDirectory);
    this.workspace = realPath(this.#spelledWorkspace);
    this.ignoreMode = ignoreModeOf(options);
    this.#roots = [this.workspace, ...this.#realPaths(options.extraAllowedDirectories ?? [])];
    this.#readOnly = whenChanged(options.readOnlyDirectories, (paths) => this.#realPaths(paths));
    this.#top = repositoryTop(this.workspace) ?? this.workspace;
  }

  /** The workspace, the extra folders and the read-only ones. Only the workspace is sure to exist. */
  readableRoots(): string[] {
    return [...this.#roots, ...this.#readOnly()];
  }

  /** None without `write`. `protectedPaths` makes exceptions within them. */
  writableRoots(): string[] {
    return this.#options.write ? [...this.#roots] : [];
  }

  /** What must not change, each as it is spelled and as its real path. They need not exist, nor lie inside a root. */
  protectedPaths(): string[] {
    const { readOnlyDirectories, protectedPaths, aiIgnorePolicy } = this.#options;
    const named = [...current(readOnlyDirectories), ...current(protectedPaths)].map((path) => this.#resolve(path));
    const paths = [...named, ...projectControlPaths(this.#roots, this.userDirectory)];
    if (aiIgnorePolicy?.path) paths.push(aiIgnorePolicy.path);
    return [...new Set([...paths, ...paths.map(realPathOrSpelling)])];
  }

  /** The policy, with `rules` as the workspace's `.aiignore` has them now. To judge paths, use `ignoreRules`. */
  ignorePolicy(): AiIgnorePolicy {
    const { policy } = this.ignoreRules('discover');
    if (!policy.path) return policy;
    const { unreadable: _, ...rest } = policy;
    const { rules, unreadable } = enforcedPolicy(undefined, policy.workspace);
    return { ...rest, rules, ...(unreadable && { unreadable }) };
  }

  /** The rules that bind an operation in every root, for one call. Only other users' notes are hidden in every mode. */
  ignoreRules(operation: Operation): IgnoreRules {
    requireIntact(join(this.workspace, AI_IGNORE_FILE));
    return new IgnoreRules({
      ...this.#loadedPolicy(),
      ...(!this.enforces(operation) && { sources: 'none' }),
      roots: this.readableRoots(),
      earlier: this.#options.earlierRuleFiles?.(),
    });
  }

  /** Whether a file is shown without its tokens. Pass its real path, and the path that led to it if that differs. */
  hidesTokens(real: string, spelled: string = real): boolean {
    const path = [spelled, real].find(mayHoldTokens);
    return path !== undefined && !this.ignoreRules('read').at(dirname(path)).isLifted(basename(path));
  }

  /** The denial of an ignored path, worded for the model. `path` is absolute. */
  denial(path: string, decision: AiIgnoreDecision, name: string = this.display(path)): SkillbeltError {
    const message = `Access denied: ${printable(describeIgnored(path, decision, this.#loadedPolicy(), name))} Go on without it, or ask the user.`;
    return new SkillbeltError(decision.unreadable ? 'aiignore-unreadable' : 'path-ignored', message);
  }

  /** Whether the mode keeps ignored paths from this operation. */
  enforces(operation: Operation): boolean {
    return this.ignoreMode !== false && ENFORCED[this.ignoreMode].includes(operation);
  }

  /** Tells the host that a path was kept from the model. */
  suppressed(event: SuppressedEvent): void {
    this.#options.onSuppressed?.(event);
  }

  /** The real path to act on, which need not exist. Throws the denial, worded for the model, of `name`. */
  check(path: string, operation: Operation, name: string = path): string {
    const spelled = storedSpelling(this.absolute(path));
    const real = realPathOrSpelling(spelled);
    if (this.rootOf(real) === undefined) throw this.#outside(name);
    if (operation === 'write') this.#checkWritable(name, spelled, real);
    const decision = this.ignoreRules(operation).decide(spelled, real, isFolder(real));
    if (!decision.ignored) return real;
    this.suppressed({ path: spelled, operation, file: decision.file, line: decision.line });
    throw this.denial(spelled, decision, name);
  }

  /** The first readable root that holds a real path. */
  rootOf(real: string): string | undefined {
    return this.readableRoots().find((root) => isInside(root, real));
  }

  /** A path as the model gives it, made absolute. Links stay. */
  absolute(path: string): string {
    return this.#resolve(path);
  }

  /** A real path as the model should see it: relative inside the workspace, absolute elsewhere. */
  display(real: string): string {
    const way = relativeInside(this.workspace, real);
    return printable(way === undefined ? real : toPosixPath(way).replace(/^~(?=\/|$)/, './~') || '.');
  }

  /** A path as the host gives it. It starts at the workspace, also in a jail that overrides `absolute`. */
  #resolve(path: string): string {
    return resolve(this.workspace, expandHome(path, this.userDirectory));
  }

  #loadedPolicy(): AiIgnorePolicy {
    const { aiIgnorePolicy, withheldDirectories } = this.#options;
    const workspace = this.#spelledWorkspace;
    this.#policy ??= {
      ...(this.ignoreMode ? enforcedPolicy(aiIgnorePolicy, workspace) : noIgnorePolicy({ workspace })),
      ...(!aiIgnorePolicy && { top: this.#top }),
      userDirectory: this.userDirectory,
      withheld: this.#realPaths(withheldDirectories ?? [join(DEFAULT_MEMORY_FOLDER, USERS_FOLDER)]),
    };
    return this.#policy;
  }

  #realPaths(paths: readonly string[]): string[] {
    return paths.map((path) => realPathOrSpelling(this.#resolve(path)));
  }

  #outside(path: string): SkillbeltError {
    const roots = this.readableRoots();
    const named = roots.slice(0, MAX_ROOTS_NAMED).join(', ') + (roots.length > MAX_ROOTS_NAMED ? ', …' : '');
    const message = `Access denied: ${path} leads outside the allowed folders. Use a path inside ${named}.`;
    return new SkillbeltError('path-outside-roots', message);
  }

  #checkWritable(path: string, spelled: string, real: string): void {
    const roots = this.writableRoots();
    const home = realPathOrSpelling(this.userDirectory);
    const isWritable =
      roots.some((root) => isInside(root, real)) &&
      ![spelled, real].some((each) => hasProtectedName(each, roots, home)) &&
      !isProtected([spelled, real], this.protectedPaths());
    if (isWritable) return;
    const message = `Access denied: ${path} is read-only. Write somewhere else, or ask the user to make this change.`;
    throw new SkillbeltError('path-read-only', message);
  }
}

/** What the model is told of an ignored path. */
export function excludedMessage(path: string, line: number | undefined): string {
  return `${path} is excluded by ${AI_IGNORE_FILE} line ${line}. Go on without it, or ask the user.`;
}

/** The denial that every workspace path gets while the policy file cannot be read. */
export function unreadablePolicy({ unreadable }: AiIgnorePolicy): SkillbeltError {
  return new SkillbeltError(
    'aiignore-unreadable',
    `Access denied: ${AI_IGNORE_FILE} cannot be read (${unreadable}), so the workspace is closed. Ask the user to fix it.`,
  );
}
