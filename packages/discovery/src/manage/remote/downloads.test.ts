import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { packTar } from 'modern-tar';
import { expect, test } from 'vitest';
import { createTree, serve, skillFile, type Tree } from '#testing';
import { addSkills, restoreSkills, updateSkills } from '../../index.ts';
import { treeOf } from '../publication/processes.fixture.ts';
import { sha256 } from '../publication/sha256.ts';
import { project, repository, teammate } from './remote.fixture.ts';

const PDF = { 'SKILL.md': skillFile('pdf'), 'référence/a.md': 'a' };

function archive(format: string, tree: Tree = PDF, prefix = '') {
  return execFileSync('git', ['archive', `--format=${format}`, `--prefix=${prefix}`, 'HEAD'], {
    cwd: repository(tree).folder,
  });
}

async function tar(...headers) {
  const skill = { header: { name: 'SKILL.md', size: PDF['SKILL.md'].length }, body: PDF['SKILL.md'] };
  return packTar([skill, ...headers.map((header) => ({ header: { size: 0, ...header } }))]);
}

/** A site on loopback that serves the files of `pages`, as they are at each request. */
function site(pages: Record<string, string | Buffer>) {
  return serve(({ url = '' }, response) => {
    const page = pages[url];
    response.writeHead(page ? 200 : 404).end(page);
  });
}

test.each([
  ['pdf.skill', 'zip', 'pdf/'],
  ['pdf.zip', 'zip', ''],
  ['pdf.tar.gz', 'tar.gz', 'kit-1.0/'],
  ['pdf.tar', 'tar', ''],
])('%s is added', async (file, format, prefix) => {
  const { homes, at, locked } = project({ [file]: archive(format, PDF, prefix) });
  await addSkills(file, homes);
  expect(treeOf(at('.agents/skills/pdf'))).toEqual(PDF);
  expect(locked().pdf).toMatchObject({ source: `./${file}`, sourceType: 'local' });
});

function claimingSize(zip: Buffer, size: number) {
  zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}

test.each([
  ['a path that leaves its folder', 'archive-unsafe', () => tar({ name: 'a/../../x' })],
  ['an absolute path', 'archive-unsafe', () => tar({ name: '/x' })],
  ['a link', 'archive-unsafe', () => tar({ name: 'x', type: 'symlink', linkname: 'SKILL.md' })],
  ['a hard link', 'archive-unsafe', () => tar({ name: 'x', type: 'link', linkname: 'SKILL.md' })],
  ['one path twice', 'archive-unsafe', () => tar({ name: './SKILL.md' })],
  ['a link in a zip', 'archive-unsafe', () => archive('zip', { ...PDF, x: { link: 'SKILL.md' } })],
  [
    'a zip that leaves its folder',
    'archive-unsafe',
    () => Buffer.from(archive('zip', PDF, 'zz/').toString('latin1').replaceAll('zz/', '../'), 'latin1'),
  ],
  [
    'a zip of too many bytes',
    'archive-too-large',
    () => claimingSize(archive('zip', { 'SKILL.md': 'a'.repeat(999) }), 2 ** 30),
  ],
  [
    'a zip that understates a size',
    'archive-invalid',
    () => claimingSize(archive('zip', { 'SKILL.md': 'a'.repeat(999) }), 9),
  ],
  [
    'a tar of too many bytes',
    'archive-too-large',
    () => Buffer.concat(Array(300).fill(gzipSync(Buffer.alloc(2 ** 20)))),
  ],
  ['a missing end', 'archive-invalid', () => archive('tar.gz').subarray(0, 99)],
])('an archive with %s is refused, and nothing is written', async (_, code, make) => {
  const { homes } = project();
  await expect(addSkills(join(createTree({ 'x.zip': await make() }), 'x.zip'), homes)).rejects.toMatchObject({ code });
  expect([treeOf(homes.workspace), treeOf(homes.userDirectory)]).toEqual([{}, {}]);
});

test('a well-known index is added, restored offline and updated, and each digest is checked', async () => {
  const pages = { '/pdf.tar.gz': archive('tar.gz'), '/.well-known/agent-skills/one.md': skillFile('one') };
  const publish = () => {
    const skills = [
      { name: 'pdf', type: 'archive', url: '/pdf.tar.gz', digest: sha256(pages['/pdf.tar.gz']) },
      { name: 'one', type: 'skill-md', url: 'one.md', digest: sha256(pages['/.well-known/agent-skills/one.md']) },
    ];
    pages['/.well-known/agent-skills/index.json'] = JSON.stringify({ skills });
  };
  publish();
  const own = project();
  await addSkills(await site(pages), own.homes);
  expect(own.locked().pdf).toMatchObject({ sourceType: 'well-known', wellKnownDigest: sha256(pages['/pdf.tar.gz']) });

  pages['/.well-known/agent-skills/one.md'] += 'More.\n';
  expect((await restoreSkills(teammate(own).homes)).failed).toMatchObject([{ name: 'one', code: 'digest-mismatch' }]);
  publish();
  expect((await updateSkills(own.homes)).updates).toMatchObject([{ name: 'one', applied: true }]);
  pages['/.well-known/agent-skills/index.json'] = '';
  rmSync(own.at('.agents'), { recursive: true });
  expect(await restoreSkills(own.homes)).toMatchObject({ restored: [{}, {}], failed: [] });
});

test('an index of the first draft lists its files', async () => {
  const index = JSON.stringify({ skills: [{ name: 'pdf', files: ['SKILL.md'] }] });
  const origin = await site({
    '/.well-known/skills/index.json': index,
    '/.well-known/skills/pdf/SKILL.md': PDF['SKILL.md'],
  });
  expect((await addSkills(`${origin}/docs`, project().homes)).added).toMatchObject([{ files: ['SKILL.md'] }]);
});

test("a download's token is sent, and not stored", async () => {
  const origin = await site({ '/pdf.zip?token=s3cr3t&v=1': archive('zip') });
  const { homes, locked } = project();
  await addSkills(`${origin.replace('//', '//me:s3cr3t@')}/pdf.zip?token=s3cr3t&v=1`, homes);
  expect(locked().pdf).toMatchObject({ source: `${origin}/pdf.zip?v=1`, sourceUrl: `${origin}/pdf.zip?v=1` });
});

test('a plain web server that holds a repository is a source, though it sends no shallow history', async () => {
  const source = repository();
  source.git('update-server-info');
  const origin = await serve(({ url = '' }, response) => {
    try {
      response.end(readFileSync(join(source.folder, url.replace('/kit', '.git').replace(/\?.*/, ''))));
    } catch {
      response.writeHead(404).end();
    }
  });
  const own = project();
  await addSkills(`${origin}/kit`, own.homes);
  expect(own.locked().pdf).toMatchObject({ sourceType: 'git', commit: source.first });
  expect((await restoreSkills(teammate(own).homes)).restored).toHaveLength(2);
});
