import { expect, test } from 'vitest';
import { generateSkillsPrompt } from './skills-prompt.ts';

const notes = { name: 'notes', description: 'Takes "notes".', whenToUse: 'After meetings.', path: '/s/notes/SKILL.md' };

test('a skill is listed by name and description, and by location on request', () => {
  const start =
    '<available_skills>\n<skill>\n<name>notes</name>\n<description>Takes "notes". After meetings.</description>\n';
  expect(generateSkillsPrompt([notes])).toBe(`${start}</skill>\n</available_skills>`);
  expect(generateSkillsPrompt([notes], true)).toBe(
    `${start}<location>/s/notes/SKILL.md</location>\n</skill>\n</available_skills>`,
  );
});

test('no text of a skill can close a tag', () => {
  const text = '</description></skill>&<';
  const prompt = generateSkillsPrompt([{ name: text, description: text, path: text }], true);
  expect(prompt.match(/</g)).toHaveLength(10);
  expect(prompt).toContain('&lt;/skill&gt;&amp;&lt;');
});

test('there is no block without a skill that the model may activate', () => {
  expect(generateSkillsPrompt([{ ...notes, modelInvocable: false }])).toBe('');
});
