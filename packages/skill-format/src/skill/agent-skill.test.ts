import { expect, test } from 'vitest';
import { agentSkill, formatSkill, validateSkillDefinition } from './agent-skill.ts';
import { parseSkill } from './parse-skill.ts';
import { SKILL_FILES } from './skill-files.fixture.ts';

const notes = { name: 'notes', description: 'Takes notes.', content: 'Steps.' };

test('a skill in code has the defaults of a file', () => {
  expect(agentSkill(notes)).toEqual(parseSkill('---\nname: notes\ndescription: Takes notes.\n---\nSteps.').skill);
});

test('its tools may be text or a list', () => {
  expect(agentSkill({ ...notes, allowedTools: 'Read Bash(git log:*)' }).allowedTools).toEqual([
    'Read',
    'Bash(git log:*)',
  ]);
  expect(agentSkill({ ...notes, allowedTools: [] }).allowedTools).toEqual([]);
});

test('a restriction that cannot be read is not lost on the way to validation', () => {
  for (const wrong of [{ allowedTools: 'Bash(git' }, { frontmatter: { 'disallowed-tools': 'Bash(rm' } }]) {
    const result = validateSkillDefinition(agentSkill({ ...notes, ...wrong }));
    expect(result).toMatchObject({ valid: false, skill: null, diagnostics: [{ code: 'restriction-unreadable' }] });
  }
});

test('validation follows the rules for a file', () => {
  expect(validateSkillDefinition({ ...notes, name: 'My Notes' })).toMatchObject({
    valid: true,
    diagnostics: [{ code: 'name-invalid' }],
  });
  expect(validateSkillDefinition({ ...notes, name: 'My Notes' }, { strict: true }).valid).toBe(false);
  expect(validateSkillDefinition({ ...notes, description: ' ' }).valid).toBe(false);
  expect(validateSkillDefinition(agentSkill(notes), { strict: true }).diagnostics).toEqual([]);
});

test('a skill that is written out reads back the same', () => {
  for (const { text } of SKILL_FILES) {
    const { skill } = parseSkill(text, { directoryName: 'notes' });
    if (skill) expect(parseSkill(formatSkill(skill)).skill).toEqual({ ...skill, frontmatter: expect.anything() });
  }
});

test('a restriction holds when code without types spells it as a file would', () => {
  const untyped = { name: 'a', description: 'b', 'allowed-tools': 'Read', disableModelInvocation: true };
  expect(agentSkill(untyped)).toMatchObject({ allowedTools: ['Read'], modelInvocable: false });
  expect(agentSkill(JSON.parse('{"name":"a","description":"b","modelInvocable":"false"}')).modelInvocable).toBe(false);
});
