import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createTree, skillFile, type Tree, writeTree } from '#testing';
import { installSkillBundle, listResources, loadCatalog, verifyInstalledSkills } from '../../index.ts';
import { below, skillTreeOf, treeOf } from '../publication/processes.fixture.ts';

const PDF = { 'SKILL.md': skillFile('pdf'), 'scripts/run.sh': 'echo', 'forms.md': 'Forms.' };

function setting(bundle: Tree = PDF) {
  const homes = { workspace: createTree(), userDirectory: createTree() };
  return { homes, source: createTree(bundle), root: join(homes.userDirectory, '.agents/skills') };
}

describe('installing a folder', () => {
  test("copies it to the user's skills under its front matter name, where it loads", async () => {
    const { homes, source, root } = setting();
    const installed = await installSkillBundle(source, homes);
    expect(installed).toMatchObject({
      name: 'pdf',
      directory: join(root, 'pdf'),
      source,
      replaced: false,
      leftOut: [],
      diagnostics: [],
    });
    expect(readdirSync(root)).toEqual(['pdf']);
    expect(skillTreeOf(installed.directory)).toEqual(PDF);
    expect(treeOf(source)).toEqual(PDF);
    expect(loadCatalog(homes).skills).toMatchObject([{ name: 'pdf' }]);
    expect((await listResources(installed.directory)).map(({ path }) => path)).toEqual(['forms.md', 'scripts/run.sh']);
  });

  test('goes to the workspace or any other root on request', async () => {
    const { homes, source } = setting();
    const inWorkspace = await installSkillBundle(source, { ...homes, scope: 'workspace' });
    const elsewhere = await installSkillBundle(`${source}/`, { ...homes, targetRoot: '~/team' });
    expect(inWorkspace.directory).toBe(join(homes.workspace, '.agents/skills/pdf'));
    expect(elsewhere.directory).toBe(join(homes.userDirectory, 'team/pdf'));
    expect(elsewhere.digest).toBe(inWorkspace.digest);
  });

  test('keeps execute bits and private modes, and drops set-user-id', async () => {
    const { homes, source } = setting();
    chmodSync(join(source, 'scripts/run.sh'), 0o4755);
    chmodSync(join(source, 'forms.md'), 0o400);
    const { directory } = await installSkillBundle(source, homes);
    const mode = (path: string) => statSync(join(directory, path)).mode;
    expect([mode('scripts/run.sh') & 0o7100, mode('SKILL.md') & 0o111, mode('forms.md') & 0o777]).toEqual([
      0o100, 0, 0o600,
    ]);
  });

  test('copies ordinary files only, and says what it leaves out', async () => {
    const outside = createTree({ secret: 'key' });
    const shipped = { ...PDF, 'template/.gitignore': 'dist', '.env.example': 'KEY=', 'a b/é.ttf': 'font' };
    const { homes, source } = setting({
      ...shipped,
      '.env': 'KEY=1',
      '.git/config': '',
      'node_modules/a/index.js': '',
      'scripts/__pycache__/a.pyc': '',
      '.venv': { link: outside },
      'to-secret': { link: '.env' },
      dangling: { link: 'gone' },
      id_rsa: '',
      'scripts/credentials.json': '',
      'output/': '',
    });
    execFileSync('mkfifo', [join(source, 'pipe')]);
    const { directory, leftOut } = await installSkillBundle(source, homes);
    expect(skillTreeOf(directory)).toEqual(shipped);
    expect(existsSync(join(directory, 'output'))).toBe(true);
    expect(Object.fromEntries(leftOut.map(({ path, reason }) => [path, reason]))).toEqual({
      '.env': 'hidden',
      '.git': 'hidden',
      node_modules: 'dependencies',
      pipe: 'special-file',
      'scripts/__pycache__': 'generated',
      '.venv': 'hidden',
      'to-secret': 'hidden',
      dangling: 'link',
      id_rsa: 'secret',
      'scripts/credentials.json': 'secret',
    });
  });

  test('takes a skill whose meaning is clear with a warning, unless strict', async () => {
    const { homes, source } = setting({ 'skill.md': `\ufeff${skillFile('My_Tool').replaceAll('\n', '\r\n')}` });
    await expect(installSkillBundle(source, { ...homes, strict: true })).rejects.toMatchObject({
      code: 'bundle-invalid',
    });
    const { name, diagnostics } = await installSkillBundle(source, homes);
    expect(name).toBe('My_Tool');
    expect(diagnostics).not.toEqual([]);
  });

  test('lets a folder named unlike its skill pass in strict mode, since the copy is renamed', async () => {
    const { homes, source } = setting();
    expect(await installSkillBundle(source, { ...homes, strict: true })).toMatchObject({ name: 'pdf' });
  });
});

describe('a refused install changes nothing', () => {
  test.each<[string, Tree, string]>([
    ['no SKILL.md', { 'README.md': '' }, 'bundle-invalid'],
    ['no front matter', { 'SKILL.md': 'Steps.' }, 'bundle-invalid'],
    ['a script that links out of it', { ...PDF, 'scripts/run.sh': { link: '../../_shared/run.sh' } }, 'unsafe-link'],
    [
      'an ignored file that it uses',
      { ...PDF, '.aiignore': 'a.csv', 'a.csv': '', 'run.py': 'open("a.csv")' },
      'path-ignored',
    ],
    ['a linked SKILL.md', { 'real.md': skillFile('pdf'), 'SKILL.md': { link: 'real.md' } }, 'unsafe-link'],
  ])('with %s', async (_, bundle, code) => {
    const { homes, source } = setting(bundle);
    await expect(installSkillBundle(source, homes)).rejects.toMatchObject({ code });
    expect(treeOf(homes.userDirectory)).toEqual({});
  });

  test.each(['../x', '..', '/tmp/x', 'a/b', 'a\\b', '.git', 'C:x', 'nul', 'x.', 'x'.repeat(201)])(
    'with the name %s',
    async (name) => {
      const { homes, source } = setting({ 'SKILL.md': skillFile(JSON.stringify(name)) });
      await expect(installSkillBundle(source, homes)).rejects.toMatchObject({
        code: expect.stringMatching(/^(name-unsafe|bundle-invalid)$/),
      });
      expect(readdirSync(homes.userDirectory)).toEqual([]);
    },
  );

  test('when the name exists', async () => {
    const { homes, source, root } = setting();
    writeTree(root, { 'pdf/notes.md': 'mine' });
    await expect(installSkillBundle(source, homes)).rejects.toMatchObject({ code: 'skill-exists' });
    expect(treeOf(root)).toEqual({ 'pdf/notes.md': 'mine' });
  });

  test.each([
    ['is the target', 'skills/pdf', 'skills'],
    ['is inside the target', 'skills/pdf/next', 'skills'],
    ['is the target by another spelling', 'skills/pdf', 'alias'],
    ['holds the target', 'skills/pdf', 'skills/pdf/installed'],
  ])('when the source %s', async (_, source, targetRoot) => {
    const tree = { ...below('skills/pdf', PDF), ...below('skills/pdf/next', PDF), alias: { link: 'skills' } };
    const workspace = createTree(tree);
    await expect(installSkillBundle(source, { workspace, targetRoot, replaceExisting: true })).rejects.toMatchObject({
      code: 'source-overlaps-target',
    });
    expect(treeOf(workspace)).toEqual(tree);
  });

  test('when the source is a link, whose destination the message names', async () => {
    const { homes, source } = setting();
    writeTree(homes.workspace, { linked: { link: source } });
    await expect(installSkillBundle('./linked/', homes)).rejects.toMatchObject({
      code: 'unsafe-link',
      message: expect.stringContaining(source),
    });
  });

  test("when the workspace's skills folder leads out of it", async () => {
    const { homes, source } = setting();
    const outside = createTree();
    writeTree(homes.workspace, { '.agents': { link: outside } });
    await expect(installSkillBundle(source, { ...homes, scope: 'workspace' })).rejects.toMatchObject({
      code: 'unsafe-link',
    });
    expect(readdirSync(outside)).toEqual([]);
  });

  test.each(['https://example.com/skills.git', 'git@example.com:a/b', '', './missing'])(
    'with the source "%s"',
    async (source) => {
      await expect(installSkillBundle(source, setting().homes)).rejects.toMatchObject({ code: 'bundle-not-found' });
    },
  );
});

test('no name leads anywhere but one step below the root', async () => {
  const piece = fc.constantFrom('..', '.', '/', '\\', '~', ':', ' ', '\0', '\n', 'a', 'é', 'con', '.skillbelt-');
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: piece, maxLength: 4 }), async (name) => {
      const workspace = createTree({ 'source/SKILL.md': skillFile(JSON.stringify(name)) });
      const installed = await installSkillBundle('./source', { workspace, targetRoot: 'a/root' }).catch(
        (error) => void expect(error.name).toBe('SkillbeltError'),
      );
      const written = Object.keys(treeOf(workspace)).filter((path) => !path.startsWith('source/'));
      expect(written).toHaveLength(installed ? 2 : 0);
      for (const path of written) expect(path).toMatch(/^a\/root\/[^./][^/]*\/[^/]+$/);
    }),
  );
});

describe('replacing', () => {
  const next = { 'SKILL.md': skillFile('pdf', { body: 'Next.' }) };

  test('an unchanged install leaves nothing of it', async () => {
    const { homes, source, root } = setting();
    await installSkillBundle(source, homes);
    const installed = await installSkillBundle(createTree(next), { ...homes, replaceExisting: true });
    expect([installed.replaced, installed.backup]).toEqual([true, undefined]);
    expect(readdirSync(root)).toEqual(['pdf']);
    expect(skillTreeOf(installed.directory)).toEqual(next);
  });

  test("the user's own work keeps it as a backup that does not load", async () => {
    const { homes, source, root } = setting(next);
    writeTree(join(root, 'pdf'), PDF);
    const { backup = '' } = await installSkillBundle(source, { ...homes, replaceExisting: true });
    expect(treeOf(backup)).toEqual(PDF);
    expect(loadCatalog(homes)).toMatchObject({ skills: [{ name: 'pdf' }], diagnostics: [] });
  });

  test('a link leaves the folder behind it alone, even when that is the source', async () => {
    const { homes, source, root } = setting();
    writeTree(root, { pdf: { link: source } });
    await installSkillBundle(source, { ...homes, replaceExisting: true });
    expect(treeOf(source)).toEqual(PDF);
    expect(treeOf(root)).toMatchObject(below('pdf', PDF));
  });
});

describe('a bare name', () => {
  test("is found in other tools' folders, and among their system skills", async () => {
    const { homes } = setting();
    writeTree(homes.userDirectory, {
      ...below('.codex/skills/pdf', PDF),
      '.codex/skills/.system/plan/SKILL.md': skillFile('plan'),
    });
    expect((await installSkillBundle('pdf', homes)).source).toBe(join(homes.userDirectory, '.codex/skills/pdf'));
    expect((await installSkillBundle('plan', homes)).source).toBe(
      join(homes.userDirectory, '.codex/skills/.system/plan'),
    );
    await expect(installSkillBundle('plna', homes)).rejects.toThrow('Did you mean plan?');
  });

  test('is found in the first configured root that has it, and in no other', async () => {
    const { homes } = setting();
    writeTree(homes.userDirectory, {
      ...below('a/pdf', PDF),
      ...below('b/pdf', PDF),
      ...below('.codex/skills/pdf', PDF),
    });
    await expect(installSkillBundle('pdf', { ...homes, compatibilityRoots: [] })).rejects.toMatchObject({
      code: 'bundle-not-found',
    });
    const { source } = await installSkillBundle('pdf', { ...homes, compatibilityRoots: ['~/none', '~/b', '~/a'] });
    expect(source).toBe(join(homes.userDirectory, 'b/pdf'));
  });

  test('is a local folder when no root has it, and ambiguous when one does', async () => {
    const { homes } = setting();
    writeTree(homes.workspace, below('pdf', PDF));
    expect((await installSkillBundle('pdf', homes)).source).toBe(join(homes.workspace, 'pdf'));
    writeTree(homes.userDirectory, below('.claude/skills/pdf', PDF));
    await expect(installSkillBundle('pdf', homes)).rejects.toMatchObject({ code: 'bundle-ambiguous' });
  });
});

describe('the limit', () => {
  const tooLarge = { code: 'bundle-too-large' };

  test('of depth admits 32 folders and refuses 33', async () => {
    const { homes, source, root } = setting({ ...PDF, [`${'a/'.repeat(32)}file`]: '' });
    await installSkillBundle(source, homes);
    writeTree(source, { ['a/'.repeat(33)]: '' });
    await expect(installSkillBundle(source, { ...homes, replaceExisting: true })).rejects.toMatchObject(tooLarge);
    expect(readdirSync(root)).toEqual(['pdf']);
  });

  test('of entries admits 10,000 and refuses one more', async () => {
    const hidden = Object.fromEntries(Array.from({ length: 9999 }, (_, index) => [`.${index}`, '']));
    const { homes, source } = setting({ 'SKILL.md': skillFile('pdf'), ...hidden });
    await installSkillBundle(source, homes);
    writeTree(source, { more: '' });
    await expect(installSkillBundle(source, { ...homes, replaceExisting: true })).rejects.toMatchObject(tooLarge);
  });

  test('of size refuses more than 256 MiB', async () => {
    const { homes, source } = setting();
    truncateSync(join(source, 'forms.md'), 256 * 1024 * 1024);
    await expect(installSkillBundle(source, homes)).rejects.toMatchObject(tooLarge);
  });
});

test("a link in place of Codex's switch is refused, since the copy would lose the restriction", async () => {
  const off = 'policy:\n  allow_implicit_invocation: false\n';
  const { homes, source } = setting({ ...PDF, 'off.yaml': off, 'agents/openai.yaml': { link: '../off.yaml' } });
  await expect(installSkillBundle(source, homes)).rejects.toMatchObject({ code: 'unsafe-link' });
});

test('a link within the skill becomes its target, and a hidden file that the skill uses comes along', async () => {
  const own = { ...PDF, 'lib/a.py': 'open(".rules.toml"); open(".token")', '.rules.toml': 'x' };
  const links = { 'run.py': { link: 'lib/a.py' }, bin: { link: 'lib' }, 'lib/up': { link: '..' } };
  const { homes, source } = setting({ ...own, ...links, '.token': '', '.notes': '' });
  const { directory } = await installSkillBundle(source, homes);
  expect(skillTreeOf(directory)).toEqual({ ...own, 'run.py': own['lib/a.py'], 'bin/a.py': own['lib/a.py'] });
  expect(await verifyInstalledSkills(homes)).toMatchObject({ skills: [{ status: 'unchanged' }] });
});
