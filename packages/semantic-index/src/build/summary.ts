import type { SkillHeader } from '@skillbelt/skill-format';

const SENTENCE_END =
  /(?<=[.!?;]) (?<!\b(?:e\.g|i\.e|vs)\. )|(?<=[。！？])|(?<!\b(?:[Nn]ot|NOT|[Nn]ever|NEVER|n['’][tT])) (?=USE (?:FOR|WHEN)\b)/;
/** From here to its end, a sentence says what the skill is not for. */
const EXCLUSION =
  /\b(?:(?:do not|don['’]t|never|should not be) (?:use|used|trigger|invoke|activate)|not (?:intended |meant |suitable )?for)\b.*/i;
/** The whole sentence is about other work, or sends the reader to another skill. */
const REFERRAL = /^\W*(?:not|skip|refuse)\b|\binstead\b(?! of)|^for .{1,200}?, (?:see|use) (?!this\b|it\b)/i;

/** What a skill says it is for. The sentences about what it is not for would attract just those requests. */
export function summaryOf({ description, whenToUse = '' }: Pick<SkillHeader, 'description' | 'whenToUse'>): string {
  return `${description} ${whenToUse}`
    .replace(/\s+/g, ' ')
    .split(SENTENCE_END)
    .filter((sentence, at) => at === 0 || !REFERRAL.test(sentence))
    .map((sentence) => sentence.replace(EXCLUSION, ''))
    .join(' ')
    .trim();
}
