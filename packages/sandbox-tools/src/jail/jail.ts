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
  realPathIfPossible,
  relativeInside,
  repositoryTop,
  toPosixPath,
} from '@skillbelt/policy/internal/paths';
import { printable } from '../output/truncate.ts';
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
import { rulesInForce } from './rules-in-force.ts';
import { type ScratchFolder, scratchParent } from './scratch-area.ts';
import { storedSpelling } from './stored-spelling.ts';

const MAX_ROOTS_NAMED = 5;

/** Decides what the tools may reach. An answer is valid for one tool call only, so ask again on the next. */
export class Jail {
  /** A real path, as all roots are. */
  readonly workspace: string;
  readonly userDirectory: string;
  readonly ignoreMode: AiIgnoreMode | false;
  readonly #options: JailOptions;
  readonly #givenWorkspace: string;
  readonly #givenRoots: string[];
  readonly #roots: string[];
  readonly #readOnly: () => string[];
  /** Fixed at the start, so that a repository which a command creates cuts off no rules from above. */
  readonly #top: string;
  #policy: AiIgnorePolicy | undefined;

  constructor(options: JailOptions) {
    this.#options = options;
    this.userDirectory = resolve(expandHome(options.userDirectory ?? homedir()));
    this.#givenWorkspace = existingFolder(options.workspace, this.userDirectory);
    this.workspace = realPath(this.#givenWorkspace);
    this.ignoreMode = ignoreModeOf(options);
    this.#givenRoots = (options.extraAllowedDirectories ?? []).map((path) => this.#resolve(path));
    this.#roots = [this.workspace, ...this.#realPaths(options.extraAllowedDirectories ?? [])];
    this.#readOnly = whenChanged(options.readOnlyDirectories, (paths) => this.#realPaths(paths));
    this.#top = repositoryTop(this.workspace) ?? this.workspace;
  }

  /** The workspace, the extra folders and the read-only ones. Only the workspace is sure to exist. */
  readableRoots(): string[] {
    return [...this.#roots, ...this.#readOnly()];
  }

  /**
   * The folders that the tools may change. There are none without `write`, and `protectedPaths` makes exceptions within
   * them.
   */
  writableRoots(): string[] {
    return this.#options.write ? [...this.#roots] : [];
  }

  /** What must not change, each as it is written and as its real path. They need not exist, nor lie inside a root. */
  protectedPaths(): string[] {
    const { readOnlyDirectories, protectedPaths, aiIgnorePolicy } = this.#options;
    const named = [...current(readOnlyDirectories), ...current(protectedPaths)].map((path) => this.#resolve(path));
    const paths = [...named, ...projectControlPaths(this.#roots, this.userDirectory)];
    if (aiIgnorePolicy?.path) paths.push(aiIgnorePolicy.path);
    return [...new Set([...paths, ...paths.map(realPathIfPossible)])];
  }

  /** The rules that bind an operation in every root, for one call. Only other users' notes are hidden in every mode. */
  ignoreRules(operation: Operation): IgnoreRules {
    return new IgnoreRules({
      ...this.#loadedPolicy(),
      ...(!this.enforces(operation) && { sources: 'none' }),
      roots: this.readableRoots(),
      earlier: [...(this.#options.earlierRuleFiles?.() ?? []), ...rulesInForce(this.#roots)],
    });
  }

  /** Whether a file is shown without its tokens. Pass its real path, and the path that led to it if that differs. */
  hidesTokens(real: string, asWritten: string = real): boolean {
    const path = [asWritten, real].find(mayHoldTokens);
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

  /**
   * Returns the real path to act on, which need not exist. If access is denied, it throws a message for the model about
   * `name`.
   */
  check(path: string, operation: Operation, name: string = path): string {
    const asWritten = storedSpelling(this.absolute(path));
    const real = realPathIfPossible(asWritten);
    const scratch = this.scratchFolderOf(real);
    // No link leads into the scratch area or out of it. Tool rules judge a path before it is mapped.
    if (this.rootOf(real) === undefined || Boolean(scratch) !== Boolean(this.scratchFolderOf(asWritten)))
      throw this.#outside(name);
    if (scratch) return real;
    if (operation === 'write') this.#checkWritable(name, asWritten, real);
    const decision = this.ignoreRules(operation).decide(asWritten, real, isFolder(real));
    if (!decision.ignored) return real;
    this.suppressed({ path: asWritten, operation, file: decision.file, line: decision.line });
    throw this.denial(asWritten, decision, name);
  }

  /** The first readable root that holds a real path. */
  rootOf(real: string): string | undefined {
    return this.scratchFolderOf(real)?.real ?? this.readableRoots().find((root) => isInside(root, real));
  }

  /** The folder of the conversation's scratch area that holds a real path. */
  scratchFolderOf(real: string): ScratchFolder | undefined {
    return this.#options.scratch?.folders.find((folder) => isInside(folder.real, real));
  }

  /** Makes a path from the model absolute, without resolving links. */
  absolute(path: string): string {
    const { scratch } = this.#options;
    const absolute = this.#resolve(path);
    if (!scratch || isInside(this.workspace, absolute)) return absolute;
    const roots = [this.#givenWorkspace, ...this.#givenRoots, ...this.readableRoots()];
    // In the shell `~` is the scratch area's home folder, and so it is here unless it leads to a root.
    const isInHome = /^~(?:\/|$)/.test(path) && !roots.some((root) => isInside(root, absolute));
    return scratch.locate(isInHome ? path : absolute, roots) ?? absolute;
  }

  /** A real path as the model should see it: relative inside the workspace, absolute elsewhere. */
  display(real: string): string {
    const scratch = this.scratchFolderOf(real);
    if (scratch) return printable(join(scratch.shown, relativeInside(scratch.real, real) ?? ''));
    const relativePath = relativeInside(this.workspace, real);
    return printable(relativePath === undefined ? real : toPosixPath(relativePath).replace(/^~(?=\/|$)/, './~') || '.');
  }

  /** Resolves a path from the host. It starts at the workspace, even in a jail that overrides `absolute`. */
  #resolve(path: string): string {
    return resolve(this.workspace, expandHome(path, this.userDirectory));
  }

  #loadedPolicy(): AiIgnorePolicy {
    const { aiIgnorePolicy, withheldDirectories } = this.#options;
    const workspace = this.#givenWorkspace;
    this.#policy ??= {
      ...(this.ignoreMode ? enforcedPolicy(aiIgnorePolicy, workspace) : noIgnorePolicy({ workspace })),
      ...(!aiIgnorePolicy && { top: this.#top }),
      userDirectory: this.userDirectory,
      withheld: [
        ...this.#realPaths(withheldDirectories ?? [join(DEFAULT_MEMORY_FOLDER, USERS_FOLDER)]),
        // Other conversations' scratch areas are theirs alone, also where a root holds the temporary folder.
        ...[scratchParent()].filter((folder) => this.readableRoots().some((root) => isInside(root, folder))),
      ],
    };
    return this.#policy;
  }

  #realPaths(paths: readonly string[]): string[] {
    return paths.map((path) => realPathIfPossible(this.#resolve(path)));
  }

  #outside(path: string): SkillbeltError {
    const roots = this.readableRoots();
    const named = roots.slice(0, MAX_ROOTS_NAMED).join(', ') + (roots.length > MAX_ROOTS_NAMED ? ', …' : '');
    const message = `Access denied: ${path} leads outside the allowed folders. Use a path inside ${named}.`;
    return new SkillbeltError('path-outside-roots', message);
  }

  #checkWritable(path: string, asWritten: string, real: string): void {
    const roots = this.writableRoots();
    const home = realPathIfPossible(this.userDirectory);
    const isWritable =
      roots.some((root) => isInside(root, real)) &&
      ![asWritten, real].some((each) => hasProtectedName(each, roots, home)) &&
      !isProtected([asWritten, real], this.protectedPaths());
    if (isWritable) return;
    const message = `Access denied: ${path} is read-only. Write somewhere else, or ask the user to make this change.`;
    throw new SkillbeltError('path-read-only', message);
  }
}
