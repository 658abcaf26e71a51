import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { compileAiIgnorePolicy } from '@skillbelt/policy';
import { agentSkill, parseSkill } from '@skillbelt/skill-format';
import { MAX_FILE_LENGTH } from '@skillbelt/skill-format/internal';
import { describe, expect, test } from 'vitest';
import { createTree, skillFile, writeTree } from '#testing';
import { codes, load, names, USER, WORKSPACE } from './load-catalog.fixture.ts';
import { loadCatalog } from './load-catalog.ts';

describe('sources', () => {
  const places = ['ws/one/a', 'ws/many/a', 'ws/node_modules/pack/skills/a', `${WORKSPACE}/a`, `${USER}/a`];
  const tree = Object.fromEntries(places.map((place) => [`${place}/SKILL.md`, skillFile('a')]));

  test('the first definition wins, and each loser gets a warning', () => {
    const skills = [agentSkill({ name: 'a', description: 'In memory.' })];
    const catalog = load(tree, { packages: ['pack'], directories: ['many'], files: ['one/a/SKILL.md'], skills });
    expect(catalog.skills).toMatchObject([{ description: 'In memory.', source: { origin: 'memory' } }]);
    expect(catalog.shadowed.map(({ source }) => source.origin)).toEqual([
      'file',
      'directory',
      'package',
      'workspace',
      'user',
    ]);
    expect(catalog.diagnostics).toMatchObject(
      places.map((place) => ({
        severity: 'warning',
        code: 'skill-shadowed',
        path: join(catalog.root, place, 'SKILL.md'),
      })),
    );
  });

  test('the default roots can be left out', () => {
    expect(load(tree, { workspaceSkills: false }).sources).toMatchObject([{ origin: 'user', status: 'found' }]);
    expect(load(tree, { userSkills: false }).sources).toMatchObject([{ origin: 'workspace', status: 'found' }]);
    expect(load(tree, { sourceMode: 'replace' }).sources).toEqual([]);
  });

  test('no vendor folder loads unless it is named, and ~ is the user folder', () => {
    const vendor = { 'ws/.claude/skills/a/SKILL.md': skillFile('a'), 'home/.claude/skills/b/SKILL.md': skillFile('b') };
    expect(load(vendor)).toMatchObject({ skills: [], diagnostics: [] });
    expect(names(load(vendor, { directories: ['~/.claude/skills'] }))).toEqual(['b']);
  });

  test('a named source that is missing is an error', () => {
    const catalog = load({}, { directories: ['nope'], files: ['nope.md'], packages: ['nope'] });
    expect(codes(catalog)).toEqual(['source-missing', 'source-missing', 'source-missing']);
    expect(catalog.sources.map(({ status }) => status)).toEqual(Array(5).fill('missing'));
    expect(codes(load({ 'ws/empty/': '' }, { files: ['empty'] }))).toEqual(['entry-point-missing']);
  });

  test('one skill reached by several paths is no conflict', () => {
    const options = { directories: ['.agents', '.agents/skills'], files: ['.agents/skills/a/SKILL.md'] };
    const catalog = load({ [`${WORKSPACE}/a/SKILL.md`]: skillFile('a') }, options);
    expect(names(catalog)).toEqual(['a']);
    expect(catalog.diagnostics).toMatchObject([{ severity: 'info', code: 'source-duplicate' }]);
  });

  test('a wrong option throws', () => {
    expect(() => loadCatalog({ sourceMode: 'Replace' as 'replace' })).toThrow(/merge or replace/);
    expect(() => loadCatalog({ directories: 'skills' as never })).toThrow(/must be an array/);
  });
});

describe('packages', () => {
  test("are found behind pnpm's links and strict exports, from a folder below", () => {
    const store = 'node_modules/.pnpm/pack/node_modules/@co/pack';
    const catalog = load(
      {
        [`${store}/package.json`]: '\ufeff{ "exports": {}, "skills": ["./dist/one", "two"] }',
        [`${store}/dist/one/a/SKILL.md`]: skillFile('a'),
        [`${store}/two/SKILL.md`]: skillFile('two'),
        [`${store}/skills/c/SKILL.md`]: skillFile('c'),
        'node_modules/@co/pack': { link: `../../${store}` },
      },
      { packages: ['@co/pack'] },
    );
    expect(catalog.skills).toMatchObject([{ name: 'a', source: { package: '@co/pack' } }, { name: 'two' }]);
    expect(catalog.diagnostics).toEqual([]);
  });

  test('offer .agents/skills before skills, by name or by path', () => {
    const tree = {
      'ws/node_modules/events/.agents/skills/a/SKILL.md': skillFile('a'),
      'ws/node_modules/events/skills/b/SKILL.md': skillFile('b'),
      'local/skills/c/SKILL.md': skillFile('c'),
    };
    expect(names(load(tree, { packages: ['events', '../local'] }))).toEqual(['a', 'c']);
  });

  test.each(['{ "skills": "../../../private" }', '{ "skills": 1 }', '{'])(
    'are refused for the manifest %s',
    (manifest) => {
      const tree = { 'ws/node_modules/pack/package.json': manifest, 'private/a/SKILL.md': skillFile('a') };
      expect(load(tree, { packages: ['pack'] })).toMatchObject({
        skills: [],
        diagnostics: [{ code: 'package-invalid' }],
      });
    },
  );
});

describe('the search', () => {
  const folders = [
    'a',
    'a/templates/inner',
    'build',
    'dist/copy',
    'group/b',
    'node_modules/x',
    '.skillbelt-backups/old',
  ];
  const tree = Object.fromEntries(
    folders.map((path) => [`${WORKSPACE}/${path}/SKILL.md`, skillFile(path.replace(/.*\//, ''))]),
  );

  test('goes through groups, but not into skills or noisy folders', () => {
    expect(names(load(tree))).toEqual(['a', 'build', 'b']);
  });

  test('follows recursive and ignoreDirs', () => {
    expect(names(load(tree, { recursive: false }))).toEqual(['a', 'build']);
    expect(names(load(tree, { ignoreDirs: ['a', 'group'] }))).toEqual(['build', 'copy', 'x']);
  });

  test('is not stopped by a SKILL.md in the source itself', () => {
    expect(names(load({ ...tree, [`${WORKSPACE}/SKILL.md`]: skillFile('skills') }))).toEqual([
      'skills',
      'a',
      'build',
      'b',
    ]);
  });

  test('reaches 12 folders deep, and says where it stops', () => {
    const at = (depth: number) => load({ [`${WORKSPACE}/${'d/'.repeat(depth - 1)}a/SKILL.md`]: skillFile('a') });
    expect(names(at(12))).toEqual(['a']);
    expect(at(13)).toMatchObject({ skills: [], diagnostics: [{ code: 'search-too-deep' }] });
  });

  test('finds the file in any letter case', () => {
    const cased = { [`${WORKSPACE}/a/skill.md`]: skillFile('a'), [`${WORKSPACE}/b/Skill.MD`]: skillFile('b') };
    expect(names(load(cased))).toEqual(['a', 'b']);
  });

  test('is pruned by .aiignore', () => {
    const events: unknown[] = [];
    const ignoring = { ...tree, 'ws/.aiignore': 'group/\n/.agents/skills/a/SKILL.md' };
    const catalog = load(ignoring, { onSuppressed: (event) => events.push(event) });
    expect(names(catalog)).toEqual(['build']);
    expect(events).toMatchObject([
      { line: 2 },
      { path: join(catalog.root, WORKSPACE, 'group'), operation: 'discover', line: 1 },
    ]);
    expect(names(load(ignoring, { aiIgnorePolicy: compileAiIgnorePolicy('') }))).toHaveLength(3);
  });

  test('finds nothing in a workspace whose .aiignore cannot be read', () => {
    const catalog = load({ ...tree, 'ws/.aiignore/': '', [`${USER}/mine/SKILL.md`]: skillFile('mine') });
    expect(names(catalog)).toEqual(['mine']);
    expect(codes(catalog)).toContain('aiignore-unreadable');
  });
});

describe('reading', () => {
  test('one bad skill never takes down the catalog', () => {
    const root = createTree({
      'broken/SKILL.md': '---\nname: broken\n',
      'fifo/': '',
      'folder/SKILL.md/': '',
      'good/SKILL.md': skillFile('good').padEnd(MAX_FILE_LENGTH),
      'huge/SKILL.md': skillFile('huge').padEnd(MAX_FILE_LENGTH + 1),
    });
    execFileSync('mkfifo', [join(root, 'fifo/SKILL.md')]);
    const catalog = loadCatalog({
      directories: [root],
      sourceMode: 'replace',
      skills: [{ name: 'x', description: '' }],
    });
    expect(names(catalog)).toEqual(['good']);
    expect(codes(catalog)).toEqual([
      'description-missing',
      'frontmatter-unclosed',
      'path-unreadable',
      'path-unreadable',
      'file-too-large',
    ]);
  });

  test('the head of a file gives what the whole file gives, wherever the fence falls', () => {
    const texts = [
      ...Array.from(
        { length: 24 },
        (_, n) => `---\nname: a\ndescription: é\nx: ${'y'.repeat(4044 + n)}\n---x: 1\nallowed-tools: Read\n---\n`,
      ),
      `<!-- first -->\n${skillFile('a')}`,
      `\ufeff${skillFile('a').replaceAll('\n', '\r\n')}`,
      skillFile('a').replaceAll('\n', '\r'),
      '---\nname: a\ndescription: b\n---',
    ];
    for (const text of texts) {
      const { body, ...header } = parseSkill(text).skill ?? {};
      const { skills } = load({ [`${WORKSPACE}/a/SKILL.md`]: text });
      expect(skills).toMatchObject([{ ...header, name: 'a' }]);
      expect(skills[0]).not.toHaveProperty('body');
    }
  });

  test('strict mode leaves out what the specification forbids', () => {
    const tree = { [`${WORKSPACE}/a/SKILL.md`]: skillFile('a'), [`${WORKSPACE}/b/SKILL.md`]: skillFile('other') };
    expect(names(load(tree))).toEqual(['a', 'other']);
    expect(names(load(tree, { strict: true }))).toEqual(['a']);
  });

  test.each([
    ['interface:\n  display_name: a: b\npolicy:\r\n  allow_implicit_invocation: false', false],
    ['policy:\n  allow_implicit_invocation: true', true],
    ['interface: {broken\n# allow_implicit_invocation: false', true],
    ['policy:\n  allow_implicit_invocation: sometimes', undefined],
    ['allow_implicit_invocation: false', undefined],
  ])("Codex's %j makes modelInvocable %s", (yaml, expected) => {
    const catalog = load({ [`${WORKSPACE}/a/SKILL.md`]: skillFile('a'), [`${WORKSPACE}/a/agents/openai.yaml`]: yaml });
    expect(catalog.get('a')?.modelInvocable).toBe(expected);
    expect(codes(catalog)).toEqual(expected === undefined ? ['restriction-unreadable'] : []);
  });
});

test('a miss names the nearest skills', () => {
  const catalog = load({ [`${WORKSPACE}/review/SKILL.md`]: skillFile('review') });
  expect(catalog.get('constructor')).toBeUndefined();
  expect(() => catalog.require('reveiw')).toThrow('There is no skill named "reveiw". Did you mean "review"?');
});

test('a refresh gives a new catalog, and leaves the old one as it was', () => {
  const catalog = load({ [`${WORKSPACE}/a/SKILL.md`]: skillFile('a') });
  writeTree(catalog.root, { [`${WORKSPACE}/b/SKILL.md`]: skillFile('b'), 'ws/.aiignore': 'a/' });
  expect(names(catalog.refresh())).toEqual(['b']);
  expect(names(catalog)).toEqual(['a']);
});
