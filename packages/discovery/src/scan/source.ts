import type { AiIgnorePolicy, SuppressedEvent } from '@skillbelt/policy';

/** One place that was searched. */
export interface SkillSource {
  /** `repository` is the default root of a folder above the workspace, in the same repository. */
  origin: 'memory' | 'file' | 'directory' | 'package' | 'workspace' | 'repository' | 'user';
  /** Only a source that is `found` is read. A `duplicate` is an earlier source under another path. */
  status: 'found' | 'missing' | 'duplicate' | 'refused';
  /** Absolute. Absent for skills in memory, and for a package that was not found. */
  path?: string;
  /** `path` with its links resolved. */
  realPath?: string;
  /** The package as the host named it. */
  package?: string;
  /** The folder of the plugin that it belongs to. No link below the source may leave it. */
  pluginRoot?: string;
  /** The name of that plugin, if the source comes from the `plugins` option. */
  plugin?: string;
  /** False if only the folders directly in this source are searched. */
  recursive?: boolean;
  /** The policy under which its skills were loaded, which their resources are held to as well. */
  aiIgnorePolicy?: AiIgnorePolicy;
}

/** A folder to search, alone or with settings of its own. */
export type SourceDirectory = string | { path: string; pluginRoot?: string; recursive?: boolean };

/** Where to search, and how. Relative paths start from the workspace, and a leading `~` is the user's folder. */
export interface SourceOptions {
  /** The project's folder. By default, the current folder. */
  workspace?: string;
  /** The folder that `~` stands for. By default, the home folder. */
  userDirectory?: string;
  /**
   * Folders to search for skills, subfolders included. If two skills have one name, the earlier folder wins. None by
   * default.
   */
  directories?: readonly SourceDirectory[];
  /** Single skills, each given as the path of its `SKILL.md` or of its folder. None by default. */
  files?: readonly string[];
  /** Names of installed npm packages, or paths to packages. None by default. */
  packages?: readonly string[];
  /** `merge`, the default, searches the default roots after the given sources. `replace` leaves them out. */
  sourceMode?: 'merge' | 'replace';
  /** False searches only the folders directly in a source. */
  recursive?: boolean;
  /** Names of folders to skip. They replace the default list, which is `node_modules`, `.git` and the like. */
  ignoreDirs?: readonly string[];
  /** `follow`, the default, follows a link in the workspace only to a trusted folder. `reject` follows none. */
  symlinks?: 'follow' | 'reject';
  /** Rules in place of the workspace's `.aiignore`. By default, that file is read. */
  aiIgnorePolicy?: AiIgnorePolicy;
  /** Called for each path that the policy keeps out. None by default. */
  onSuppressed?: (event: SuppressedEvent) => void;
}

/** What is searched for: skills, plugins or agent definitions. */
export interface SourceKind {
  /** Its folder under `.agents`, and its key in `package.json`. */
  folder: string;
  /** False leaves out that default root. */
  workspaceRoot?: boolean;
  userRoot?: boolean;
  /** Also search that folder in each parent of the workspace, up to the top of its repository. */
  repositoryRoots?: boolean;
  /** Whether the root of a package is itself the source. */
  isPackageSource?: (root: string) => boolean;
}
