import type { AiIgnoreMode, AiIgnorePolicy, SuppressedEvent } from '@skillbelt/policy';

/** A list of paths, or a function that is asked for the list on every tool call. */
export type PathList = readonly string[] | (() => readonly string[]);

/** What the tools may reach. A relative path is relative to the workspace, and a leading `~` is the user's folder. */
export interface AccessOptions {
  /** The folder that the tools work in. It must exist. */
  workspace: string;
  /** What `~` stands for. The home folder by default. */
  userDirectory?: string | undefined;
  /** More folders with the same access as the workspace. */
  extraAllowedDirectories?: readonly string[] | undefined;
  /** Folders that are readable and never writable, even inside the workspace. */
  readOnlyDirectories?: PathList | undefined;
  /** Files and folders that are never writable. Naming one here does not make it readable. */
  protectedPaths?: PathList | undefined;
  /** Allows changes in the workspace and the extra folders. */
  write?: boolean | undefined;
  /** How far `.aiignore` is enforced: `read-write` by default, and not at all with `false`. */
  aiIgnore?: AiIgnoreMode | false | undefined;
  /** Rules to enforce in place of the workspace's `.aiignore`. */
  aiIgnorePolicy?: AiIgnorePolicy | undefined;
  /** Hears of each path that `.aiignore` keeps from the model. */
  onSuppressed?: ((event: SuppressedEvent) => void) | undefined;
}
