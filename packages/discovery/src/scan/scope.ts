import { basename, dirname } from 'node:path';
import type { AiIgnorePolicy } from '@skillbelt/policy';
import { describeIgnored, IgnoreRules } from '@skillbelt/policy/internal/aiignore';
import {
  isInside,
  lstatIfExists,
  realPath,
  realPathIfPossible,
  repositoryParents,
} from '@skillbelt/policy/internal/paths';
import type { Diagnostic } from '@skillbelt/skill-format';
import { finding } from './findings.ts';
import { isSkillFileName } from './skill-file.ts';
import type { SkillSource, SourceOptions } from './source.ts';

/** What one search may reach, and what it has found wrong. Real paths are resolved when a link first needs them. */
export class Scope {
  readonly workspace: string;
  readonly userDirectory: string;
  readonly options: SourceOptions;
  readonly policy: AiIgnorePolicy;
  /** They apply in each source as well, once the sources are resolved. */
  rules: IgnoreRules;
  readonly diagnostics: Diagnostic[];
  readonly #userRoot: string;
  readonly #sources: readonly SkillSource[];
  readonly #real: { workspace?: string; parents?: string[]; userRoot?: string; namedRoots?: string[] } = {};

  constructor(
    given: Pick<Scope, 'workspace' | 'userDirectory' | 'options' | 'policy'>,
    userRoot: string,
    sources: readonly SkillSource[],
  ) {
    this.workspace = given.workspace;
    this.userDirectory = given.userDirectory;
    this.options = given.options;
    this.policy = given.policy;
    this.rules = new IgnoreRules({ ...given.policy, userDirectory: given.userDirectory });
    this.diagnostics = [...given.policy.diagnostics];
    this.#userRoot = userRoot;
    this.#sources = sources;
  }

  get realWorkspace(): string {
    this.#real.workspace ??= realPathIfPossible(this.workspace);
    return this.#real.workspace;
  }

  /** The real folders above the workspace, nearest first, up to the top of its repository. */
  get parents(): string[] {
    this.#real.parents ??= repositoryParents(this.realWorkspace);
    return this.#real.parents;
  }

  /** The real path of the user's default root. */
  get userRoot(): string {
    this.#real.userRoot ??= realPathIfPossible(this.#userRoot);
    return this.#real.userRoot;
  }

  /** The real paths of the sources that the host named, and the default roots above the workspace. */
  get namedRoots(): string[] {
    this.#real.namedRoots ??= this.#sources.flatMap(({ path, origin }) => {
      if (!path || origin === 'workspace' || origin === 'user') return [];
      // As it is written, since a link there must not make its own target trusted.
      if (origin === 'repository') return path;
      return realPathIfPossible(origin === 'file' && isSkillFileName(basename(path)) ? dirname(path) : path);
    });
    return this.#real.namedRoots;
  }
}

/** A file or folder, as it was reached and as it really is. */
export interface Place {
  path: string;
  real: string;
}

/** Whether the link at `link` may be followed to `target`, a real path. A refusal is reported. */
export function mayFollow(link: string, target: string, source: SkillSource, scope: Scope): boolean {
  const refuse = (reason: string, hint: string): false => {
    scope.diagnostics.push(
      finding('error', 'link-refused', link, `The link to ${target} is not followed: ${reason}.`, hint),
    );
    return false;
  };
  if (source.pluginRoot && !isInside(source.pluginRoot, target) && !isInside(realPath(source.pluginRoot), target)) {
    return refuse('it leaves its plugin', 'Copy its target into the plugin.');
  }
  if (scope.options.symlinks === 'reject' && lstatIfExists(link)?.isSymbolicLink()) {
    return refuse('links are rejected', 'Replace it with a copy of its target.');
  }
  // Whoever named the plugin trusts what is in it.
  if (source.pluginRoot) return true;
  const { realWorkspace, userRoot, namedRoots } = scope;
  const folder = realPath(dirname(link));
  const isUsers = source.origin === 'user' || (isInside(userRoot, folder) && !isInside(userRoot, realWorkspace));
  const top = scope.parents.at(-1) ?? realWorkspace;
  const isAbove = source.origin === 'repository' && !isInside(realWorkspace, folder);
  const isUntrusted = source.origin === 'package' || isAbove || (isInside(realWorkspace, folder) && !isUsers);
  if (!isUntrusted || [realWorkspace, userRoot, ...namedRoots].some((root) => isInside(root, target))) return true;
  // A folder that holds the workspace would widen it.
  if (isAbove && isInside(top, target) && !isInside(target, realWorkspace)) return true;
  return refuse(
    "it leads outside the workspace, the user's root and the named sources",
    'If you trust its target, name that folder as a source.',
  );
}

/** Whether an ignore rule keeps a place out. If so, the host is told. */
export function isIgnored(
  place: Place & { siblings?: readonly string[] | undefined },
  isDirectory: boolean,
  { rules, options, diagnostics }: Pick<Scope, 'options' | 'diagnostics' | 'rules'>,
  severity: Diagnostic['severity'] = 'info',
): boolean {
  const decision = rules.decide(place.path, place.real, isDirectory, place.siblings);
  if (!decision.ignored) return false;
  options.onSuppressed?.({ path: place.path, operation: 'discover', file: decision.file, line: decision.line });
  const message = describeIgnored(place.path, decision, rules.policy);
  diagnostics.push(finding(severity, 'path-ignored', place.path, message, 'To load it, lift that rule.'));
  return true;
}
