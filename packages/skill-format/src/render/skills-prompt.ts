import { element } from './escape-markup.ts';

/** What a prompt says of a skill. */
export interface PromptSkill {
  /** The skill's name. */
  name: string;
  /** What the skill does and when to use it. */
  description: string;
  /** More about when to use the skill. It is shown with the description. */
  whenToUse?: string;
  /** The path of its `SKILL.md`. */
  path?: string;
  /** False leaves the skill out of the prompt. True by default. */
  modelInvocable?: boolean;
}

/** The `<available_skills>` block for the skills that a model may activate, or `''` when there are none. */
export function generateSkillsPrompt(skills: readonly PromptSkill[], includeLocation = false): string {
  const blocks = skills
    .filter((skill) => skill.modelInvocable !== false)
    .map(({ name, description, whenToUse, path }) => {
      const about = element('description', whenToUse ? `${description} ${whenToUse}` : description);
      const location = includeLocation && path ? `${element('location', path)}\n` : '';
      return `<skill>\n${element('name', name)}\n${about}\n${location}</skill>\n`;
    });
  return blocks.length === 0 ? '' : `<available_skills>\n${blocks.join('')}</available_skills>`;
}
