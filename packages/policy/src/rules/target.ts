/** The folders that give meaning to the paths and variables in a call and in its rules. */
export interface ToolCallContext {
  /** The folder that relative paths start from, both in calls and in rules. */
  workspace: string;
  /** The folder that a leading `~` stands for. By default, the home folder. */
  userDirectory?: string | undefined;
  /**
   * The folders of the active skills, which `${CLAUDE_SKILL_DIR}` in a rule stands for. Reading them needs no allow
   * rule. None by default.
   */
  skillDirectories?: readonly string[] | undefined;
  /** The folders that `${CLAUDE_PLUGIN_ROOT}` in a rule stands for. None by default. */
  pluginRoots?: readonly string[] | undefined;
  /** The folders that `${CLAUDE_PLUGIN_DATA}` in a rule stands for. None by default. */
  pluginDataDirectories?: readonly string[] | undefined;
  /**
   * Other folders that the tools may reach. A command needs no rule to `cd` into one of these, the workspace, a skill's
   * folder or a plugin's folder. None by default.
   */
  otherRoots?: readonly string[] | undefined;
}

/**
 * One thing that a call acts on: a path, a URL, or one command of a shell line. A scope is the text in a rule's
 * parentheses. When in doubt, the call is denied: an allow rule needs `matches`, which is true only for a certain
 * match, while a deny rule needs only `mayMatch`.
 */
export interface Target {
  /** How a decision's `reason` refers to it. */
  label: string;
  matches(scope: string): boolean;
  mayMatch(scope: string): boolean;
  /** It lies in the folder of an active skill. */
  inSkill?: boolean;
  /** `true` for a command such as `cd src` or `true`, which needs no allow rule. A deny rule can still match it. */
  isNoOp?: boolean;
}

/** A target that no scope allows and every scope denies. */
export function uncheckable(what: string): Target {
  return { label: `${what}, which cannot be checked against the rules`, matches: () => false, mayMatch: () => true };
}
