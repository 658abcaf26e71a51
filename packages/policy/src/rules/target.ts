/** Where a call happens. */
export interface ToolCallContext {
  /** What relative paths, in calls and in rules, start from. */
  workspace: string;
  /** What `~` stands for. */
  userDirectory?: string | undefined;
  /** The active skills' folders. Reading them is always allowed, and `${CLAUDE_SKILL_DIR}` in a rule names them. */
  skillDirectories?: readonly string[] | undefined;
  /** What `${CLAUDE_PLUGIN_ROOT}` in a rule stands for. */
  pluginRoots?: readonly string[] | undefined;
  /** What `${CLAUDE_PLUGIN_DATA}` in a rule stands for. `${CLAUDE_PROJECT_DIR}` is the workspace. */
  pluginDataDirectories?: readonly string[] | undefined;
  /** More folders that the tools may reach. A command may `cd` into these, as into the workspace and the folders above. */
  otherRoots?: readonly string[] | undefined;
}

/**
 * One thing that a call acts on: a path, a URL, or one command of a shell line. Doubt counts against the call, so an
 * allowing rule asks `fits` and a denying rule asks `mayFit`. A scope is the text in a rule's parentheses.
 */
export interface Target {
  /** How a reason names it. */
  label: string;
  fits(scope: string): boolean;
  mayFit(scope: string): boolean;
  /** It lies in the folder of an active skill. */
  inSkill?: boolean;
  /** It does nothing by itself, as `cd src` and `true` do, so no rule needs to allow it. A rule can still deny it. */
  idle?: boolean;
}

/** A target that no scope allows and every scope denies. */
export function unjudgeable(what: string): Target {
  return { label: `${what}, which cannot be judged`, fits: () => false, mayFit: () => true };
}
