import { parseSkill } from '@skillbelt/skill-format';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { treeOptions, WORKSPACE } from './load-catalog.fixture.ts';
import { loadCatalog } from './load-catalog.ts';
import { validateSkillCatalog } from './validation/validate-skills.ts';

const line = fc.constantFrom(
  ...['---', '---', '---x', '...', ' ---', '', '# Title', 'Text.', 'x: 1', 'allowed-tools: Read'],
  `long: ${'é'.repeat(2010)}`,
  '\n'.repeat(4000),
);
const file = fc
  .tuple(fc.constantFrom('---\n', '', '\ufeff---\n'), fc.array(line, { maxLength: 7 }), fc.constantFrom('\n', '\r\n'))
  .map(([start, lines, end]) => `${start}description: d\n${lines.join('\n')}`.replaceAll('\n', end));

test('the head of a file gives the skill that the whole file gives', async () => {
  await fc.assert(
    fc.property(file, (text) => {
      const { root: _, ...options } = treeOptions({ [`${WORKSPACE}/a/SKILL.md`]: text });
      const { skill } = parseSkill(text, { directoryName: 'a' });
      const expected = skill ? [{ ...skill, body: undefined }] : [];
      for (const { skills } of [loadCatalog(options), validateSkillCatalog(options)]) {
        expect(skills.map(({ path, directory, source, ...header }) => header)).toEqual(expected);
      }
    }),
  );
});
