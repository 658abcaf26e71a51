/** A skill: what the front matter of its `SKILL.md` says, and its instructions. */
export interface Skill {
  /** The name by which the skill is listed and activated. */
  name: string;
  /** What the skill does and when to use it. A model chooses skills by this text. */
  description: string;
  /** The Markdown after the front matter. */
  body: string;
  /** `version`, else `metadata.version`, else `unversioned`. */
  version: string;
  /** The tool rules that the skill keeps to, such as `Bash(git log:*)`. Absent when it sets no limit. */
  allowedTools?: string[];
  /** The tool rules that are denied while the skill is active, whatever `allowedTools` says. */
  disallowedTools?: string[];
  /** False when only a user may activate it (`disable-model-invocation`). */
  modelInvocable: boolean;
  /** False when only the model may activate it (`user-invocable`). */
  userInvocable: boolean;
  /** Shows a user what to type after the skill's name, such as `[issue-number]` (`argument-hint`). */
  argumentHint?: string;
  /** More about when to use the skill (`when_to_use`). It counts as part of the description. */
  whenToUse?: string;
  /** `fork` asks for the skill to run in a conversation of its own. */
  context?: string;
  /** The name of the skill's licence, or of the file that holds it. */
  license?: string;
  /** What the skill needs from its environment, in the author's words. */
  compatibility?: string;
  /** Its scalars are text, as they were written. Nested values are kept. */
  metadata: Record<string, unknown>;
  /** Every key as it is written, unknown ones too. */
  frontmatter: Record<string, unknown>;
}

/** A skill without its instructions: all that a catalog holds in memory. */
export type SkillHeader = Omit<Skill, 'body'>;

export const UNVERSIONED = 'unversioned';
