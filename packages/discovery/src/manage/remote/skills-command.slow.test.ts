import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { serve, skillFile } from '#testing';
import { addSkills, restoreSkills, updateSkills, verifyInstalledSkills } from '../../index.ts';
import { treeOf } from '../publication/processes.fixture.ts';
import { sha256 } from '../publication/sha256.ts';
import { project, repository, TWO_SKILLS, teammate } from './remote.fixture.ts';

// These run the real `skills` package from npm on the same lock files.

const SCRIPT = createRequire(import.meta.url).resolve('skills/bin/cli.mjs');
const AWKWARD = {
  ...TWO_SKILLS,
  'skills/pdf/Zeta.md': 'a\r\nb\r\n',
  'skills/pdf/é/😀.md': '',
  'skills/pdf/é/～.md': '',
  'skills/pdf/font.bin': Buffer.from('\0\r\n'),
  'skills/pdf/.hidden': 'kept',
  'skills/pdf/deep/metadata.json': '{}',
  'skills/pdf/__pycache__/a.pyc': '',
  'skills/pdf/alias.py': { link: 'scripts/fill.py' },
  'skills/notes/SKILL.md': skillFile('Meeting Notes'),
};

function skills({ homes }: ReturnType<typeof project>, ...args: string[]) {
  const env = { PATH: process.env.PATH, HOME: homes.userDirectory, DISABLE_TELEMETRY: '1', GIT_ALLOW_PROTOCOL: 'file' };
  return promisify(execFile)(process.execPath, [SCRIPT, ...args], { cwd: homes.workspace, env });
}
const ADD_ALL = ['--skill', '*', '--agent', 'codex', '--yes'];

test('both tools write the same folders and the same lock file, but for the commit', async () => {
  const [{ url }, ours, theirs] = [repository(AWKWARD), project(), project()];
  await addSkills(url, ours.homes);
  await skills(theirs, 'add', url, ...ADD_ALL);
  expect(ours.text('skills-lock.json').replace(/^ +"commit".*\n/gm, '')).toBe(theirs.text('skills-lock.json'));
  expect(treeOf(ours.at('.agents'))).toEqual(treeOf(theirs.at('.agents')));
});

test('skills restores our lock file, and finds our folders unchanged', async () => {
  const ours = project();
  await addSkills(repository(AWKWARD).url, ours.homes);
  const theirs = teammate(ours);
  await skills(theirs, 'experimental_install', '--frozen-lockfile');
  expect(treeOf(theirs.at('.agents'))).toEqual(treeOf(ours.at('.agents')));
  expect((await skills(ours, 'experimental_install', '--frozen-lockfile')).stdout).toContain('already installed');
});

test('we verify and restore its lock file, and an update adds the commit', async () => {
  const source = repository({ ...AWKWARD, 'shared.md': '', 'skills/xlsx/shared.md': { link: '../../shared.md' } });
  const theirs = project();
  await skills(theirs, 'add', source.url, ...ADD_ALL);
  expect(await verifyInstalledSkills(theirs.homes)).toMatchObject({ valid: true, skills: [{}, {}, {}] });
  const ours = teammate(theirs);
  await restoreSkills(ours.homes);
  expect(treeOf(ours.homes.workspace)).toEqual(treeOf(theirs.homes.workspace));
  await updateSkills(ours.homes);
  expect(ours.locked().pdf.commit).toBe(source.first);
});

test('after skills updates a skill and keeps our old commit, we restore the new content', async () => {
  const [source, shared] = [repository(), project()];
  await addSkills(source.url, shared.homes);
  const commit = source.commit({ 'skills/pdf/new.md': 'New.' });
  await skills(shared, 'update', '--project', '--yes');
  const ours = teammate(shared);
  expect((await restoreSkills(ours.homes)).failed).toEqual([]);
  expect(ours.text('.agents/skills/pdf/new.md')).toBe('New.');
  await updateSkills(ours.homes);
  expect(ours.locked().pdf.commit).toBe(commit);
});

test("each tool restores the other's entry for a well-known index", async () => {
  const text = skillFile('pdf');
  const $schema = 'https://schemas.agentskills.io/discovery/0.2.0/schema.json';
  const listed = [{ name: 'pdf', description: 'PDFs.', type: 'skill-md', url: '/SKILL.md', digest: sha256(text) }];
  const origin = await serve(({ url }, response) =>
    response.end(url === '/SKILL.md' ? text : JSON.stringify({ $schema, skills: listed })),
  );
  const [ours, theirs] = [project(), project()];
  await addSkills(origin, ours.homes);
  await skills(theirs, 'add', origin, ...ADD_ALL);
  const [byThem, byUs] = [teammate(ours), teammate(theirs)];
  await skills(byThem, 'experimental_install', '--frozen-lockfile');
  await restoreSkills(byUs.homes);
  for (const each of [byThem, byUs]) expect(each.text('.agents/skills/pdf/SKILL.md')).toBe(text);
});
