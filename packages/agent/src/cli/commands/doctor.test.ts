import { expect, test } from 'vitest';
import { createTree, skillFile } from '#testing';
import { skillbelt } from '../skillbelt.fixture.ts';

test('doctor starts the sandbox, and names what the scripts of a skill lack, with the fix', async () => {
  const cwd = createTree({
    '.agents/skills/notes/SKILL.md': skillFile('notes'),
    '.agents/skills/notes/scripts/a.py':
      'import json, helper, no_such_module\nimport subprocess\nsubprocess.run(["no-such-program"])',
    '.agents/skills/notes/scripts/helper.py': '',
    '.agents/skills/plain/SKILL.md': skillFile('plain'),
    '.agents/skills/plain/scripts/a.sh': '#!/bin/sh\ngit status',
  });
  const { code, stdout } = await skillbelt(cwd, ['doctor']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/ok +sandbox.*\nok +git: git version/);
  expect(stdout).toMatch(/problem notes: Its scripts may run no-such-program.*\n +fix: apt search no-such-program/);
  expect(stdout).toMatch(/import no_such_module, which.*\n +fix: python3 -m pip install no_such_module\n/);
  expect(stdout).toMatch(/ok +plain: Commands find git/);
});

test('without a sandbox it says how to get one, and exits with 1', async () => {
  const { code, stdout } = await skillbelt(createTree(), ['doctor', '--json'], { env: { PATH: createTree() } });
  expect(code).toBe(1);
  expect(JSON.parse(stdout).checks[0]).toMatchObject({ status: 'problem', fix: expect.stringContaining('bubblewrap') });
});
