import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createTree, skillFile } from '#testing';
import {
  loadPluginDirectory,
  loadPluginsDirectory,
  resolvePluginSources,
  validatePluginCatalog,
  validatePluginDirectory,
} from '../index.ts';
import { antigravity, below, claude, codes, json, names } from '../plugin.fixture.ts';

const plugin = (folder, name, fields = {}) => below(folder, antigravity({ name, ...fields }));

/** A workspace in `project` and a user's folder in `home`. */
function machine(tree) {
  const root = createTree({ 'project/': '', 'home/': '', ...tree });
  return { workspace: join(root, 'project'), userDirectory: join(root, 'home') };
}

describe('sources', () => {
  const EVERYWHERE = {
    ...plugin('project/vendor/kit', 'kit', { version: 'directory' }),
    ...plugin('project/node_modules/@acme/kit', 'kit', { version: 'package' }),
    ...plugin('project/.agents/plugins/kit', 'kit', { version: 'workspace' }),
    ...plugin('home/.agents/plugins/kit', 'kit', { version: 'user' }),
  };

  it('are named folders, packages, the workspace and the home folder, and of two skills with one name the first wins', () => {
    const base = machine(EVERYWHERE);
    const all = { ...base, directories: ['vendor'], packages: ['@acme/kit'] };
    const origins = resolvePluginSources(all).sources.map(({ origin }) => origin);
    expect(origins).toEqual(['directory', 'package', 'workspace', 'user']);
    const result = validatePluginCatalog(all);
    expect(result).toMatchObject({ valid: true, plugins: [{ version: 'directory' }] });
    expect(codes(result.diagnostics)).toEqual(Array(3).fill('warning plugin-shadowed'));
    expect(validatePluginCatalog({ ...all, directories: [] }).plugins).toMatchObject([{ version: 'package' }]);
    expect(validatePluginCatalog(base).plugins).toMatchObject([{ version: 'workspace' }]);
    expect(validatePluginCatalog({ ...base, sourceMode: 'replace' }).plugins).toEqual([]);
  });

  it('take a package for one plugin in any dialect, or for a folder of plugins', () => {
    const base = machine({
      ...below('project/node_modules/one', claude({ name: 'one' })),
      ...plugin('project/node_modules/many/plugins/two', 'two'),
      ...plugin('project/node_modules/named/bundles/three', 'three'),
      'project/node_modules/named/package.json': json({ plugins: 'bundles' }),
    });
    const { plugins } = validatePluginCatalog({ ...base, packages: ['one', 'many', 'named'] });
    expect(names(plugins)).toEqual(['one', 'two', 'three']);
  });

  it('may be absent when they are defaults, but not when they are named', () => {
    expect(validatePluginCatalog(machine({}))).toMatchObject({ valid: true, plugins: [], diagnostics: [] });
    const { diagnostics } = validatePluginCatalog({ ...machine({}), directories: ['gone'], packages: ['gone'] });
    expect(codes(diagnostics)).toEqual(['error source-missing', 'error source-missing']);
  });

  it("follow the user's links, but none that leads out of the workspace", () => {
    const link = { link: '../../../elsewhere/kit' };
    const tree = plugin('elsewhere/kit', 'kit');
    const users = validatePluginCatalog(machine({ ...tree, 'home/.agents/plugins/kit': link }));
    expect(names(users.plugins)).toEqual(['kit']);
    const cloned = validatePluginCatalog(machine({ ...tree, 'project/.agents/plugins/kit': link }));
    expect([cloned.plugins, codes(cloned.diagnostics)]).toEqual([[], ['error link-refused']]);
  });

  it('leave out a plugin that .aiignore hides', () => {
    const base = machine({ ...plugin('project/.agents/plugins/kit', 'kit'), 'project/.aiignore': 'kit/\n' });
    expect(validatePluginCatalog(base)).toMatchObject({ plugins: [], diagnostics: [{ code: 'path-ignored' }] });
  });

  it('see no conflict in one plugin that two paths reach', () => {
    const base = machine(plugin('home/.agents/plugins/kit', 'kit'));
    const result = validatePluginCatalog({ ...base, directories: ['~/.agents/plugins/kit'] });
    expect(result).toMatchObject({ plugins: [{ name: 'kit' }], diagnostics: [] });
  });
});

describe('a folder of plugins', () => {
  it('may hold a marketplace file and data, which are no plugins', () => {
    const result = validatePluginCatalog(
      machine({
        'project/.agents/plugins/marketplace.json': '{}',
        ...plugin('project/.agents/plugins/data/kit', 'state'),
        ...plugin('home/.agents/plugins/data', 'data'),
      }),
    );
    expect(result).toMatchObject({ plugins: [{ name: 'data' }], diagnostics: [] });
  });

  it('loads past broken and disabled plugins, and says why they are left out', () => {
    const root = createTree({
      'a/plugin.json': '{',
      'b/skills/': '',
      ...plugin('c', 'c', { disabled: true }),
      ...plugin('d', 'd'),
    });
    const heard = [];
    expect(names(loadPluginsDirectory(root, { onDiagnostic: (finding) => heard.push(finding) }))).toEqual(['d']);
    expect(codes(heard)).toEqual([
      'error plugin-manifest-missing',
      'error plugin-manifest-invalid',
      'info plugin-disabled',
    ]);
  });

  it('may be one plugin, or one that lacks its manifest', () => {
    expect(names(loadPluginsDirectory(createTree(claude())))).toEqual(['kit']);
    const root = createTree({ 'skills/': '', 'rules/': '' });
    const { diagnostics } = validatePluginCatalog({ directories: [root], sourceMode: 'replace' });
    expect(diagnostics).toMatchObject([{ code: 'plugin-manifest-missing', path: root }]);
  });

  it("never takes a manifest's own folder for the plugin", () => {
    const root = createTree({ '.cursor-plugin/plugin.json': '{ "name": "kit" }', 'skills/': '' });
    for (const path of [root, join(root, '.cursor-plugin')]) {
      const result = validatePluginCatalog({ directories: [path], sourceMode: 'replace' });
      expect(result).toMatchObject({ plugins: [], diagnostics: [{ code: 'plugin-manifest-missing', path }] });
    }
  });

  it('is reported when it is a file', () => {
    const file = join(createTree(antigravity()), 'plugin.json');
    const { diagnostics } = validatePluginCatalog({ directories: [file], sourceMode: 'replace' });
    expect(diagnostics).toMatchObject([{ code: 'plugin-manifest-missing', path: file }]);
  });
});

describe('loading', () => {
  it('throws what validation reports when there is no plugin to give', () => {
    const root = createTree({ 'broken/plugin.json': '{\n?', 'empty/': '' });
    for (const [folder, code] of [
      ['broken', 'plugin-manifest-invalid'],
      ['empty', 'plugin-manifest-missing'],
      ['gone', 'source-missing'],
    ]) {
      expect(validatePluginDirectory(join(root, folder))).toMatchObject({ valid: false, diagnostics: [{ code }] });
      expect(() => loadPluginDirectory(join(root, folder))).toThrow(expect.objectContaining({ code }));
    }
    expect(() => loadPluginDirectory(join(root, 'broken'))).toThrow(/plugin\.json:2:1/);
    expect(() => loadPluginsDirectory(join(root, 'gone'))).toThrow(/does not exist/);
  });

  it('gives plain data', () => {
    const root = createTree({
      ...claude({ mcpServers: { a: { command: 'a' } } }),
      'skills/a/SKILL.md': skillFile('a'),
    });
    const loaded = loadPluginDirectory(root);
    expect(JSON.parse(JSON.stringify(loaded))).toEqual(loaded);
  });
});
