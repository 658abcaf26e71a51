import type { SkillShortlist } from '@skillbelt/semantic-index';
import { generateSkillsPrompt } from '@skillbelt/skill-format';

const DOUBTFUL = 'These matches are doubtful, and the right skill may be missing. Unless one clearly fits, call';
const NO_MATCH = "No skill matched the user's words, which is doubtful. If a skill could help, call";
const HOW = 'SkillSearch with the terms that a specialist would use for this task, in English.';

/** What the model reads of a shortlist. Its own search words find a skill far more often than the user's do. */
export function shortlistText({ skills, doubtful }: SkillShortlist): string {
  const list = generateSkillsPrompt(skills);
  if (!doubtful) return list;
  return `${list}\n<skills_note>${skills.length > 0 ? DOUBTFUL : NO_MATCH} ${HOW}</skills_note>`.trimStart();
}
