import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readlinkSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { createTree, skillFile, writeTree } from '#testing';
import { addSkills, removeInstalledSkill, restoreSkills, verifyInstalledSkills } from '../../index.ts';
import { treeOf } from '../publication/processes.fixture.ts';
import { insteadOf, project, repository, TWO_SKILLS, teammate } from './remote.fixture.ts';
import { computedHash } from './tree/computed-hash.ts';

const stubEnv = (variables) => Object.entries<string>(variables).map(([name, value]) => vi.stubEnv(name, value));

test('the hash is the one that skills writes, whatever the line endings', () => {
  for (const text of ['# hi\n', '# hi\r\n']) {
    expect(computedHash([{ path: 'SKILL.md', bytes: Buffer.from(text), executable: false }])).toBe(
      '93c36952d8843b33e68ae970ebabcc03e1687c9bb0dd1ecaf357060318952f55',
    );
  }
});

test('add copies exactly the files that the hash covers, pins the commit, and names what looks secret', async () => {
  const files = { 'SKILL.md': skillFile('pdf'), '.env': 'KEY=1', 'run.sh': 'echo' };
  const source = repository({ ...files, 'metadata.json': '{}', '__pycache__/a.pyc': '' });
  chmodSync(join(source.folder, 'run.sh'), 0o755);
  const commit = source.commit();
  const { homes, at, locked } = project();
  const { added } = await addSkills(source.url, homes);

  expect(treeOf(at('.agents/skills/pdf'))).toEqual(files);
  expect(statSync(at('.agents/skills/pdf/run.sh')).mode & 0o100).toBe(0o100);
  expect(added).toMatchObject([{ name: 'pdf', commit, secrets: ['.env'] }]);
  expect(locked().pdf).toEqual({
    ...{ source: source.url, sourceUrl: source.url, sourceType: 'git', skillPath: 'SKILL.md' },
    ...{ commit, computedHash: added[0].computedHash },
  });
});

test.each([
  ['acme/kit@pdf', 'https://github.com/acme/kit.git', { source: 'acme/kit', sourceType: 'github' }],
  ['github:acme/kit/skills/pdf#v1.0', 'https://github.com/acme/kit.git', { source: 'acme/kit', ref: 'v1.0' }],
  ['https://github.com/acme/kit/tree/main/skills/pdf', 'https://github.com/acme/kit.git', { ref: 'main' }],
  ['https://gitlab.com/a/b/kit/-/tree/v1.0/skills/pdf', 'https://gitlab.com/a/b/kit.git', { sourceType: 'gitlab' }],
  ['git@example.com:acme/kit.git#main@pdf', 'git@example.com:acme/kit.git', { sourceType: 'git', ref: 'main' }],
])('%s is added, and restored on another machine', async (typed, url, entry) => {
  const source = repository();
  source.git('tag', '--annotate', '--message', 'First', 'v1.0');
  stubEnv({ ...insteadOf(url, source.url), GIT_ALLOW_PROTOCOL: 'file' });
  const first = project();
  await addSkills(typed, first.homes);
  expect(first.locked()).toEqual({ pdf: expect.objectContaining({ ...entry, commit: source.first }) });
  expect(await restoreSkills(teammate(first).homes)).toMatchObject({ restored: [{ name: 'pdf' }], failed: [] });
});

test('a commit is a ref, in full or shortened', async () => {
  const source = repository();
  source.commit({ 'skills/pdf/new.md': '' });
  for (const ref of [source.first, source.first.slice(0, 8)]) {
    const { added } = await addSkills(`${source.url}#${ref}@pdf`, project().homes);
    expect(added).toMatchObject([{ commit: source.first, files: ['SKILL.md', 'scripts/fill.py'] }]);
  }
});

test('a token in the URL reaches git, and neither the lock file, the cache nor a message', async () => {
  const source = repository();
  const url = 'https://me:s3cr3t@example.com/kit.git';
  stubEnv({ ...insteadOf(url, source.url), GIT_ALLOW_PROTOCOL: 'file' });
  const { homes, locked } = project();
  const heard: string[] = [];
  await addSkills(url, { ...homes, onProgress: (line) => heard.push(line) });
  heard.push(await addSkills(`${url}#gone`, homes).then(String, String));
  expect(locked().pdf.sourceUrl).toBe('https://example.com/kit.git');
  expect(JSON.stringify([heard, treeOf(homes.workspace), treeOf(homes.userDirectory)])).not.toContain('s3cr3t');
});

test('no filter or hook runs, and no attribute changes a file', async () => {
  const files = { 'SKILL.md': skillFile('pdf'), '.gitattributes': '* filter=mark export-ignore eol=crlf\n' };
  const source = repository(files);
  const tools = createTree();
  writeTree(tools, {
    'hooks/reference-transaction': `#!/bin/sh\ntouch ${tools}/ran\n`,
    config: `[filter "mark"]\nsmudge = touch ${tools}/ran\n[core]\nhooksPath = ${tools}/hooks\n`,
  });
  chmodSync(join(tools, 'hooks/reference-transaction'), 0o755);
  stubEnv({ GIT_CONFIG_GLOBAL: join(tools, 'config'), GIT_DIR: tools, GIT_OBJECT_DIRECTORY: tools });
  const { homes, at } = project();
  await addSkills(source.url, homes);
  expect(treeOf(at('.agents/skills/pdf'))).toEqual(files);
  expect(readdirSync(tools).sort()).toEqual(['config', 'hooks']);
});

test('neither a source nor a lock file can pass git an option', async () => {
  const { url } = repository();
  for (const typed of ['--upload-pack=x', `${url}#--upload-pack=x`, 'ext::sh -c x', 'ssh://-oProxyCommand=x/a']) {
    await expect(addSkills(typed, project().homes)).rejects.toMatchObject({ code: 'source-invalid' });
  }
  const entry = { source: '--upload-pack=x', sourceType: 'git', computedHash: '' };
  const skills = { a: entry, b: { ...entry, source: url, ref: 'main:refs/x' } };
  const { failed } = await restoreSkills(project({ 'skills-lock.json': JSON.stringify({ version: 2, skills }) }).homes);
  expect(failed).toMatchObject([{ code: 'source-invalid' }, { code: 'source-invalid' }]);
});

test('a link inside the repository becomes its target, and one that leaves it is refused', async () => {
  const source = repository({
    ...TWO_SKILLS,
    'shared/lib.py': 'shared',
    'skills/pdf/lib': { link: '../../shared' },
    'skills/pdf/loop': { link: '.' },
    'skills/xlsx/key': { link: '../../../key' },
  });
  const { homes, at, text } = project();
  await expect(addSkills(source.url, homes)).rejects.toMatchObject({
    code: 'unsafe-link',
    message: expect.stringMatching(/^xlsx/),
  });
  expect(existsSync(at('.agents'))).toBe(false);
  const { added } = await addSkills(source.url, { ...homes, skills: ['pdf'] });
  expect(added[0].skipped).toEqual([{ path: 'loop', reason: 'broken-link' }]);
  expect(text('.agents/skills/pdf/lib/lib.py')).toBe('shared');
});

test.each(['..', '.GIT'])('a tree that git stores with the name %s is refused', async (name) => {
  const source = repository({ 'SKILL.md': skillFile('pdf') });
  const input = `${source.git('ls-tree', 'HEAD')}\n040000 tree ${source.git('rev-parse', 'HEAD^{tree}')}\t${name}\n`;
  const tree = execFileSync('git', ['mktree'], { cwd: source.folder, input }).toString().trim();
  source.git('update-ref', 'HEAD', source.git('commit-tree', '-m', 'Change', tree));
  const { homes } = project();
  await expect(addSkills(source.url, homes)).rejects.toMatchObject({
    code: expect.stringMatching(/name-unsafe|fetch-failed/),
  });
  expect(treeOf(homes.workspace)).toEqual({});
});

test('all skills leaves out fixtures, internal skills and those that do not load', async () => {
  const source = createTree({
    ...TWO_SKILLS,
    'tests/skills/fake/SKILL.md': skillFile('fake'),
    'skills/own/SKILL.md': skillFile('own', { extra: 'metadata:\n  internal: true' }),
    'skills/broken/SKILL.md': 'No front matter.',
  });
  const { homes, locked } = project();
  expect(await addSkills(source, { ...homes, skills: ['*'] })).toMatchObject({ problems: [{ name: 'broken' }] });
  await addSkills(source, { ...homes, skills: ['own'] });
  expect(Object.keys(locked())).toEqual(['own', 'pdf', 'xlsx']);
  await expect(addSkills(source, { ...homes, skills: ['pfd'] })).rejects.toThrow('pdf');
});

test('the user chooses and sees the review first, and a no writes nothing', async () => {
  const { homes } = project();
  const confirm = vi.fn(() => false);
  const choose = async (offered) => offered.slice(0, 1);
  expect((await addSkills(createTree(TWO_SKILLS), { ...homes, choose, confirm })).added).toEqual([]);
  expect(confirm).toHaveBeenCalledWith([expect.objectContaining({ name: 'pdf', fileCount: 2 })]);
  expect(treeOf(homes.workspace)).toEqual({});
});

test("a folder of the user's is replaced only by force, and then kept", async () => {
  const { homes } = project({ '.agents/skills/xlsx/SKILL.md': 'Mine.' });
  const source = createTree(TWO_SKILLS);
  await expect(addSkills(source, homes)).rejects.toMatchObject({ code: 'skill-exists' });
  expect(treeOf(homes.workspace)).toEqual({ '.agents/skills/xlsx/SKILL.md': 'Mine.' });
  const { added } = await addSkills(source, { ...homes, force: true });
  expect(treeOf(added[1].backup as string)).toEqual({ 'SKILL.md': 'Mine.' });
});

test('links follow the lock file: add and install make them, and remove takes them away', async () => {
  const first = project();
  await addSkills(repository().url, { ...first.homes, agents: ['claude-code', 'codex'] });
  const { homes, at, locked } = teammate(first);
  await restoreSkills(homes);
  expect(readlinkSync(at('.claude/skills/pdf'))).toBe('../../.agents/skills/pdf');
  writeTree(homes.workspace, { '.agents/skills/pdf/notes.md': 'Mine.' });
  await expect(removeInstalledSkill('pdf', homes)).rejects.toThrow('added notes.md');
  await removeInstalledSkill('pdf', { ...homes, force: true });
  expect([Object.keys(locked()), readdirSync(at('.claude/skills'))]).toEqual([['xlsx'], ['xlsx']]);
  expect(await verifyInstalledSkills(homes)).toMatchObject({ valid: true, skills: [{ name: 'xlsx' }] });
});

test.each(['.agents', '.claude', 'skills-lock.json'])('nothing is written through a link at %s', async (name) => {
  const outside = createTree();
  const { homes } = project({ [name]: { link: join(outside, 'target') } });
  const adding = addSkills(createTree(TWO_SKILLS), { ...homes, agents: ['claude-code'] });
  await expect(adding).rejects.toMatchObject({ code: 'unsafe-link' });
  expect(readdirSync(outside)).toEqual([]);
});

test('an unknown option or agent is refused with the near name', async () => {
  await expect(addSkills('./x', { skill: ['pdf'] } as object)).rejects.toThrow('Did you mean skills?');
  await expect(addSkills('./x', { agents: ['claude-cod'] })).rejects.toThrow('Did you mean claude-code?');
});

test('a marketplace plugin is installed whole, stands alone, and is restored from its own lock file', async () => {
  const other = repository({ 'kit/.claude-plugin/plugin.json': '{"name":"far"}', 'kit/commands/go.md': 'Go.' });
  const plugins = [
    { name: 'docs', source: './', strict: false, skills: ['./skills/pdf'] },
    { name: 'far', source: { source: 'git-subdir', url: other.url, path: 'kit' } },
    { name: 'run', source: { source: 'command', command: 'touch ran' } },
  ];
  const { url } = repository({ ...TWO_SKILLS, '.claude-plugin/marketplace.json': JSON.stringify({ plugins }) });
  const first = project();
  await expect(addSkills(url, { ...first.homes, plugins: ['run'] })).rejects.toMatchObject({
    code: 'source-unsupported',
  });
  await addSkills(url, { ...first.homes, plugins: ['docs', 'far'] });
  expect(Object.keys(treeOf(first.at('.agents/plugins/docs'))).sort()).toEqual([
    '.claude-plugin/plugin.json',
    'skills/pdf/SKILL.md',
    'skills/pdf/scripts/fill.py',
  ]);
  const second = teammate(first, 'plugins-lock.json');
  await restoreSkills(second.homes);
  expect(treeOf(second.homes.workspace)).toEqual(treeOf(first.homes.workspace));
  await removeInstalledSkill('far', second.homes);
  expect(await verifyInstalledSkills(second.homes)).toMatchObject({ valid: true, skills: [{ name: 'docs' }] });
});
