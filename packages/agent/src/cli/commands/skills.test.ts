import { describe, expect, test } from 'vitest';
import { createTree, skillFile } from '#testing';
import { names, project, skillsTree } from '../../project.fixture.ts';
import { skillbelt } from '../skillbelt.fixture.ts';

const BROKEN = 'allowed-tools: Read Bash(git:*';

describe('list', () => {
  test("prints what loads, and says what does not: a broken skill and another tool's folder", async () => {
    const { workspace } = project({ notes: '', broken: BROKEN }, skillsTree({ other: '' }, '.claude/skills'));
    const { code, stdout, stderr } = await skillbelt(workspace, ['list']);
    expect([code, stdout]).toEqual([0, 'notes  Helps with notes.\n']);
    expect(stderr).toMatch(/Left out: \.agents\/skills\/broken\/SKILL\.md:4.*\n.*--skills-dir \.claude\/skills/);
  });

  test("says nothing of another tool's folder whose skills are all loaded", async () => {
    const { workspace } = project({ notes: '' }, skillsTree({ notes: '' }, '.claude/skills'));
    expect((await skillbelt(workspace, ['list'])).stderr).toBe('1 skill\n');
  });

  test('takes --skills-dir from where the user stands, ahead of the defaults', async () => {
    const cwd = createTree(skillsTree({ extra: '' }, 'more'));
    const { stdout } = await skillbelt(cwd, [
      'list',
      '--json',
      '--skills-dir',
      'more',
      '-C',
      project({ notes: '' }).workspace,
    ]);
    expect(names(JSON.parse(stdout).skills)).toEqual(['extra', 'notes']);
  });

  test('fails on a --skills-dir that does not exist', async () => {
    expect(await skillbelt(createTree(), ['list', '--skills-dir', 'typo'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('typo'),
    });
  });
});

describe('show', () => {
  test('prints fields, body and resources, with escape sequences spelled out', async () => {
    const files = {
      '.agents/skills/notes/SKILL.md': skillFile('notes', { body: 'Red \u001b[31m.' }),
      '.agents/skills/notes/run.py': '',
    };
    const { stdout } = await skillbelt(project({}, files).workspace, ['show', 'notes']);
    expect(stdout).toMatch(/version: unversioned.*Red \\u001b\[31m\..*run\.py \(code/s);
  });

  test('suggests a near name', async () => {
    const result = await skillbelt(project({ notes: '' }).workspace, ['show', 'note']);
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('Did you mean "notes"') });
  });
});

describe('validate', () => {
  test('gives file, line, a code frame and exit code 1', async () => {
    const { code, stdout } = await skillbelt(project({ broken: BROKEN }).workspace, ['validate']);
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /^\.agents\/skills\/broken\/SKILL\.md:4:\d+ error [\w-]+: .*\n {2}4 \| allowed-tools: Read Bash\(git:\*\n {4}\| +\^\n {2}hint: /,
    );
  });

  test('passes a skill that bends the specification, unless it is strict', async () => {
    const cwd = createTree({ 'notes/SKILL.md': skillFile('Meeting Notes') });
    expect((await skillbelt(cwd, ['validate', 'notes'])).code).toBe(0);
    const { code, stdout } = await skillbelt(cwd, ['validate', 'notes/SKILL.md', '--strict', '--json']);
    expect([code, JSON.parse(stdout).valid]).toEqual([1, false]);
  });
});

test('prompt prints the block, without manual-only skills', async () => {
  const { stdout } = await skillbelt(project({ notes: '', deploy: 'disable-model-invocation: true' }).workspace, [
    'prompt',
    '--locations',
  ]);
  expect(stdout).toMatch(/^<available_skills>.*<location>.*notes\/SKILL\.md/s);
  expect(stdout).not.toContain('deploy');
});

describe('explain', () => {
  const skills = { notes: 'allowed-tools: Read', deploy: 'disable-model-invocation: true', broken: BROKEN, secret: '' };
  const files = {
    '.aiignore': '# private\n.env\nsecret/\n',
    '.env': 'KEY=1',
    ...skillsTree({ other: '' }, '.claude/skills'),
  };

  test.each([
    ['notes', /^loaded .*workspace.*SKILL\.md:2\)\nrestricted .*Read.*SKILL\.md:4\)\nshadowed .*user's skills/],
    ['deploy', /hidden .*from the model.*deploy\/SKILL\.md:4/],
    ['broken', /^refused .*broken\/SKILL\.md:4/],
    ['secret', /^hidden .*\(\.aiignore:3\)/],
    ['other', /^hidden .*--skills-dir.*\.claude\/skills\/other/],
    ['.env', /denied +Reading: it matches \.env \(\.aiignore:2\)/],
    ['a.txt', /allowed +Reading.*\ndenied +Writing needs --write/],
    ['../elsewhere', /denied +Reading: it leads outside/],
    ['.agents/skills/notes/SKILL.md', /^loaded .*denied +Writing: .*read-only/s],
  ])('%s', async (subject, reasons) => {
    const { stdout } = await skillbelt(project(skills, files).workspace, ['explain', subject], {
      home: createTree(skillsTree({ notes: '' })),
    });
    expect(stdout).toMatch(reasons);
  });
});
