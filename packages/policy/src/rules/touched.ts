/** One thing that a call acts on, as its tool will use it. */
export type Touched =
  | {
      /** The call acts on a file or a folder. */
      kind: 'path';
      /** Absolute, or relative to the workspace. */
      path: string;
      /** `true` if the call may also reach everything below the path. By default, `false`. */
      search?: boolean;
    }
  | {
      /** The call runs a shell command. */
      kind: 'command';
      /** The whole command line, in bash syntax. */
      command: string;
    }
  | {
      /** The call makes a web request. */
      kind: 'url';
      /** An absolute URL. Rules look only at its host. */
      url: string;
    }
  | {
      /** The call activates a skill, or starts a subagent. */
      kind: 'name';
      /** The name of the skill, or the type of the subagent. */
      name: string;
      /** Its other names, such as `plugin:name`. A rule that fits one of them fits the call. By default, none. */
      aliases?: readonly string[];
    };

/** A call as a model makes it. */
export interface ToolCall {
  /** The tool's name, such as `Bash`. */
  tool: string;
  /** The arguments that the model passed. */
  input: unknown;
  /**
   * Returns what the call acts on, as the tool itself reports it. By default, this is worked out from `input`, using
   * Claude Code's input names such as `file_path`.
   */
  touches?: (() => readonly Touched[]) | undefined;
}
