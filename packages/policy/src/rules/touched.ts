/** One thing that a call acts on, as its tool will use it. */
export type Touched =
  /** A file or a folder. With `search`, the call may also reach all that is below it. */
  | { kind: 'path'; path: string; search?: boolean }
  /** A bash command line. */
  | { kind: 'command'; command: string }
  | { kind: 'url'; url: string }
  /** The name of a skill or of a subagent type. */
  | { kind: 'name'; name: string };

/** A call as a model makes it. */
export interface ToolCall {
  tool: string;
  input: unknown;
  /** What the tool says that the call touches. Without it, `input` is read by Claude Code's names, such as `file_path`. */
  touches?: (() => readonly Touched[]) | undefined;
}
