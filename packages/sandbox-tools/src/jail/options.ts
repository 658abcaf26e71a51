import { resolve } from 'node:path';
import { type AiIgnoreMode, type AiIgnorePolicy, SkillbeltError, type SuppressedEvent } from '@skillbelt/policy';
import type { EarlierRuleFiles } from '@skillbelt/policy/internal/aiignore';
import { expandHome, isFolder } from '@skillbelt/policy/internal/paths';
import { kind, type OptionKinds } from '../options/option-kinds.ts';
import type { ScratchArea } from './scratch-area.ts';

/** A list of paths, or a function that is asked for the list on every tool call. */
export type PathList = readonly string[] | (() => readonly string[]);

/** What the tools may reach. A relative path is relative to the workspace, and a leading `~` is the user's folder. */
export interface AccessOptions {
  /** The folder that the tools work in. It must exist. */
  workspace: string;
  /** What `~` stands for. The home folder by default. */
  userDirectory?: string | undefined;
  /** More folders with the same access as the workspace. None by default. */
  extraAllowedDirectories?: readonly string[] | undefined;
  /** Folders that are readable and never writable, even inside the workspace. None by default. */
  readOnlyDirectories?: PathList | undefined;
  /** Files and folders that are never writable. Naming one here does not make it readable. None by default. */
  protectedPaths?: PathList | undefined;
  /** Allows changes in the workspace and the extra folders. False by default. */
  write?: boolean | undefined;
  /** How far ignore files and the built-in secrets are enforced: `read-write` by default, and not at all with `false`. */
  aiIgnore?: AiIgnoreMode | false | undefined;
  /** Rules to enforce in place of the workspace's `.aiignore`. By default, that file is read. */
  aiIgnorePolicy?: AiIgnorePolicy | undefined;
  /** Hears of each path that an ignore rule keeps from the model. None by default. */
  onSuppressed?: ((event: SuppressedEvent) => void) | undefined;
}

export const ACCESS_OPTIONS: OptionKinds<AccessOptions> = {
  workspace: kind.path,
  userDirectory: kind.path,
  extraAllowedDirectories: kind.paths,
  readOnlyDirectories: kind.either(kind.paths, kind.callback),
  protectedPaths: kind.either(kind.paths, kind.callback),
  write: kind.flag,
  aiIgnore: kind.oneOf('discovery', 'read', 'read-write', false),
  aiIgnorePolicy: kind.object,
  onSuppressed: kind.callback,
};

/** What the tools of one conversation tell their jail, beside the host's options. */
export interface JailOptions extends AccessOptions {
  /** Earlier states of the ignore files, which go on binding the conversation. It is asked on every call. */
  earlierRuleFiles?: (() => readonly EarlierRuleFiles[]) | undefined;
  /** The private folders that the conversation's commands have as `/tmp` and `HOME`. */
  scratch?: ScratchArea | undefined;
  /** Folders with other users' notes. They are hidden whatever `aiIgnore` says. By default, those in `.memory`. */
  withheldDirectories?: readonly string[] | undefined;
}

/** What a tool wants with a path. */
export type Operation = SuppressedEvent['operation'];

/** The operations that each mode keeps ignored paths from. */
export const ENFORCED: Record<AiIgnoreMode, readonly Operation[]> = {
  discovery: ['discover'],
  read: ['discover', 'read'],
  'read-write': ['discover', 'read', 'write'],
};

/** The workspace as the host wrote it, made absolute. */
export function existingFolder(workspace: string, userDirectory: string): string {
  const path = workspace ? resolve(expandHome(workspace, userDirectory)) : undefined;
  if (path && isFolder(path)) return path;
  throw new SkillbeltError('workspace-not-found', `workspace must be an existing folder, not ${path ?? 'empty'}.`);
}

/** The mode that the options ask for. */
export function ignoreModeOf({ aiIgnore = 'read-write' }: AccessOptions): AiIgnoreMode | false {
  if (aiIgnore === false || Object.hasOwn(ENFORCED, aiIgnore)) return aiIgnore;
  const modes = Object.keys(ENFORCED).join(', ');
  throw new SkillbeltError('invalid-option', `aiIgnore must be one of ${modes} or false, not ${aiIgnore}.`);
}

/** The paths of a list as they are now. */
export function current(list: PathList = []): readonly string[] {
  return typeof list === 'function' ? list() : list;
}

/** Recomputes a value only when the list changes, so that replacing a root with a link cannot move the root. */
export function whenChanged(
  list: PathList | undefined,
  derive: (paths: readonly string[]) => string[],
): () => string[] {
  let seen: readonly string[] = [];
  let derived: string[] = [];
  return () => {
    const paths = current(list);
    if (paths.length !== seen.length || paths.some((path, index) => path !== seen[index])) {
      derived = derive(paths);
      seen = [...paths];
    }
    return derived;
  };
}
