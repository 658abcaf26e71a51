import type { ChildProcess } from 'node:child_process';
import type { AiIgnoreDecision } from '@skillbelt/policy';

/** A file or folder whose content a command must not get. */
export interface HiddenPath {
  /** Its absolute, real path. */
  path: string;
  /** Whether it is a folder, in which case all that it holds is hidden. */
  isDirectory: boolean;
  /** The line of the ignore file that hides it. */
  line?: number | undefined;
  /** The rule that hides it, if one does. */
  decision?: AiIgnoreDecision | undefined;
  /** The link that points to this path, if the rule names the link and not the path itself. */
  link?: string | undefined;
}

/** The text of the files `config` and `ignore`, which git looks for in `$XDG_CONFIG_HOME/git`. */
export type GitSettings = Record<'config' | 'ignore', string>;

/** One command, and all that it may reach. Paths are absolute, and real unless a field says otherwise. */
export interface SandboxRequest {
  /** The program and its arguments. */
  command: string[];
  /** The folder that the command starts in. */
  cwd: string;
  /** All of the command's environment variables. */
  env: Record<string, string>;
  /** The workspace. It is one of the `readable` folders, or lies in one. */
  workspace: string;
  /** The folders that it may read. */
  readable: string[];
  /** The folders that it may also change. */
  writable: string[];
  /** What must not change, inside `writable`. A path here may be missing, or lead through a link. */
  readOnly: string[];
  /** What it must neither read nor move, inside `readable`. */
  hidden: HiddenPath[];
  /** The conversation's own folders, which the file tools reach. Make them writable, as `TMPDIR` and `HOME`. */
  scratch: Record<'tmp' | 'home', string>;
  /** This machine's programs, with their libraries and settings. A container that brings its own leaves them out. */
  programs: string[];
  /** The links through which programs know the paths above, such as `/bin`, each with its real path. */
  aliases: Map<string, string>;
  /** What git needs of the user's own settings, such as the name to commit under. */
  git: GitSettings;
  /** `false` for no network, `true` for the host's, or the domains that the command may reach. */
  network: boolean | readonly string[];
}

/** What the host process starts in order to run a request. */
export interface SandboxedCommand {
  /** The program to start and its arguments, such as `docker run …` followed by the request's command. */
  command: string[];
  /** The environment of that process. By default, the request's. */
  env?: Record<string, string | undefined>;
  /** Further file descriptors for that process, numbered from 3. By default, none. */
  stdio?: (number | 'pipe')[];
  /** Is called as soon as the process has been spawned. */
  onSpawn?(child: ChildProcess): void;
  /** Runs once the process has ended or been killed. The model is shown the notes that it returns. */
  cleanUp?(): Promise<string[] | undefined> | undefined;
}

/** Confines commands. Implement it to run them in containers of your own; throw to refuse one. */
export interface ShellSandbox {
  /** Returns the process that runs this request under confinement. */
  wrap(request: SandboxRequest): SandboxedCommand | Promise<SandboxedCommand>;
}
