import { expect, test } from 'vitest';
import { namedSkills } from './named-skills.ts';

const names = new Set(['plan', 'video', 'pdf-forms', 'tmp', '翻译']);
const named = (message: string) => namedSkills(message, (name) => names.has(name));

test.each([
  ['/plan', [{ name: 'plan', form: 'slash' }]],
  ['  /plan the launch\nby Friday', [{ name: 'plan', form: 'slash', args: 'the launch\nby Friday' }]],
  ['Please run /pdf-forms.', [{ name: 'pdf-forms', form: 'slash' }]],
  ['Use `/plan` here', [{ name: 'plan', form: 'slash' }]],
  ['Skill: PDF-Forms, on this file', [{ name: 'pdf-forms', form: 'label' }]],
  ['use skill:"video"', [{ name: 'video', form: 'label' }]],
  ['try `video`, then `video` again', [{ name: 'video', form: 'backticks' }]],
  ['/翻译 你好', [{ name: '翻译', form: 'slash', args: '你好' }]],
])('%j names a skill', (message, expected) => {
  expect(named(message)).toEqual(expected);
});

test.each([
  'Make a plan for the video',
  'Read /tmp/notes.txt',
  'Open /plan.md',
  'See https://example.com/plan',
  'audio/video',
  '/planning',
  '/plan-b',
  'reskill: plan',
  '`the plan`',
])('%j names none', (message) => {
  expect(named(message)).toEqual([]);
});

test('several skills keep the order of the message', () => {
  expect(named('`video` after /plan').map(({ name }) => name)).toEqual(['video', 'plan']);
});
