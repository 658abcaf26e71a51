/** A skill: what the front matter of its `SKILL.md` says, and its instructions. */
export interface Skill {
  name: string;
  description: string;
  /** The Markdown after the front matter. */
  body: string;
  /** `version`, else `metadata.version`, else `unversioned`. */
  version: string;
  /** The tool rules that the skill keeps to, such as `Bash(git log:*)`. Absent when it sets no limit. */
  allowedTools?: string[];
  disallowedTools?: string[];
  /** False when only a user may activate it (`disable-model-invocation`). */
  modelInvocable: boolean;
  /** False when only the model may activate it (`user-invocable`). */
  userInvocable: boolean;
  argumentHint?: string;
  whenToUse?: string;
  /** `fork` asks for the skill to run in a conversation of its own. */
  context?: string;
  license?: string;
  compatibility?: string;
  /** Its scalars are text, as they were written. Nested values are kept. */
  metadata: Record<string, unknown>;
  /** Every key as it is written, unknown ones too. */
  frontmatter: Record<string, unknown>;
}

/** A skill without its instructions: all that a catalog holds in memory. */
export type SkillHeader = Omit<Skill, 'body'>;

export const UNVERSIONED = 'unversioned';
