import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createTree, skillFile } from '#testing';
import { loadPluginsDirectory, validatePluginCatalog } from '../index.ts';
import { below, claude, codes, codex, json, names } from '../plugin.fixture.ts';

const marketplace = (...plugins) => ({ '.claude-plugin/marketplace.json': json({ name: 'shop', plugins }) });
const skills = (...list) => Object.fromEntries(list.map((name) => [`skills/${name}/SKILL.md`, skillFile(name)]));
const contents = (plugins) => Object.fromEntries(plugins.map(({ name, skills }) => [name, names(skills)]));

function load(tree, folder = '.') {
  const [workspace, diagnostics] = [createTree(tree), []];
  const plugins = loadPluginsDirectory(folder, { workspace, onDiagnostic: (found) => diagnostics.push(found) });
  return { plugins, codes: codes(diagnostics) };
}

it.each(['.', '.claude-plugin'])('gives each entry at the root only the skills that it lists, from %s', (folder) => {
  const entry = (name, ...list) => ({ name, source: './', strict: false, skills: list.map((s) => `./skills/${s}`) });
  const tree = { ...marketplace(entry('docs', 'pdf', 'xlsx'), entry('art', 'gif')), ...skills('gif', 'pdf', 'xlsx') };
  const { plugins, codes } = load({ ...tree, 'spec/README.md': '' }, folder);
  expect([contents(plugins), codes]).toEqual([{ docs: ['pdf', 'xlsx'], art: ['gif'] }, []]);
});

it("adds an entry's parts to the plugin's own manifest, and needs no manifest", () => {
  const { plugins } = load({
    ...marketplace({ name: 'kit', source: './a', skills: './more' }, { name: 'plain', source: './b', version: '2' }),
    ...below('a', { ...claude({ version: '1' }), ...skills('one'), 'more/two/SKILL.md': skillFile('two') }),
    ...below('b', skills('three')),
  });
  expect(contents(plugins)).toEqual({ kit: ['one', 'two'], plain: ['three'] });
  expect(plugins.map(({ version }) => version)).toEqual(['1', '2']);
});

it('loads a plugin that is its own marketplace once', () => {
  const { plugins, codes } = load({ ...marketplace({ name: 'kit', source: './' }), ...claude(), ...skills('one') });
  expect([contents(plugins), codes]).toEqual([{ kit: ['one'] }, []]);
});

it('loads past entries that are elsewhere, missing, malformed, ignored or outside', () => {
  const { plugins, codes } = load(
    {
      ...below('shop', {
        ...marketplace(
          { name: 'far', source: { source: 'github', repo: 'a/b' } },
          ...['../secret', './gone', './link', './hidden', './good'].map((source, at) => ({ name: `p${at}`, source })),
        ),
        link: { link: '../secret' },
        'hidden/': '',
        'good/': '',
      }),
      ...below('secret', claude()),
      '.aiignore': 'hidden/',
    },
    'shop',
  );
  expect(names(plugins)).toEqual(['p4']);
  expect(codes.sort()).toEqual([
    'error marketplace-invalid',
    'error marketplace-invalid',
    'error plugin-path-outside',
    'info path-ignored',
    'info plugin-not-fetched',
  ]);
});

it("finds Codex's list in .agents/plugins, the plugins beside it, and a marketplace that was cloned there", () => {
  const workspace = createTree({
    '.agents/plugins/marketplace.json': json({ plugins: [{ name: 'kit', source: { source: 'local', path: './k' } }] }),
    ...below('k', codex()),
    ...below('.agents/plugins/beside', claude({ name: 'beside' })),
    ...below('.agents/plugins/shop', { ...marketplace({ name: 'cloned', source: './p' }), 'p/': '' }),
  });
  const { plugins, diagnostics } = validatePluginCatalog({ workspace, userDirectory: join(workspace, 'home') });
  expect([names(plugins), diagnostics]).toEqual([['kit', 'beside', 'cloned'], []]);
});
