import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadCatalog } from '@skillbelt/discovery';
import { describe, expect, it } from 'vitest';
import { skillFile } from '#testing';
import { loadPluginDirectory } from '../index.ts';
import { agentFile, antigravity, claude, codex, json, names, portable, validate } from '../plugin.fixture.ts';

describe('skills', () => {
  const NESTED = { 'skills/a/SKILL.md': skillFile('a'), 'skills/group/b/SKILL.md': skillFile('b') };

  it('searches deeper folders, except in Agent Plugins', () => {
    expect(names(validate({ ...claude(), ...NESTED }).plugin.skills)).toEqual(['a', 'b']);
    expect(names(validate({ ...portable(), ...NESTED }).plugin.skills)).toEqual(['a']);
  });

  it("follows the catalog's rules: a clear skill loads, an unclear one fails alone, and strict refuses both", () => {
    const tree = { ...portable(), 'skills/a/SKILL.md': skillFile('other'), 'skills/b/SKILL.md': 'No front matter.' };
    expect(validate(tree)).toMatchObject({ valid: false, plugin: { skills: [{ name: 'other' }] } });
    expect(validate(tree, { strict: true }).plugin.skills).toEqual([]);
  });

  it('gives a catalog the same skills, and none that links out of the plugin', () => {
    const { plugin, workspace, codes } = validate({
      ...portable(),
      ...NESTED,
      '../secret/SKILL.md': skillFile('secret'),
      'skills/folder': { link: '../../secret' },
      'skills/file/SKILL.md': { link: '../../../secret/SKILL.md' },
    });
    expect(codes.filter((code) => code === 'error link-refused')).toHaveLength(2);
    const { skills } = loadCatalog({ workspace, directories: plugin.skillSources, sourceMode: 'replace' });
    expect([names(plugin.skills), names(skills)]).toEqual([['a'], ['a']]);
  });

  it('takes a Claude Code plugin with SKILL.md at its root for one skill', () => {
    expect(names(validate({ ...claude(), 'SKILL.md': skillFile('bundle') }).plugin.skills)).toEqual(['bundle']);
  });

  it('checks resources when validating, and loads the same plugin without that', () => {
    const body = 'Run scripts/gone.py.';
    const { plugin, codes, root } = validate({ ...claude(), 'skills/a/SKILL.md': skillFile('a', { body }) });
    expect(codes).toEqual(['warning resource-missing']);
    expect(loadPluginDirectory(root, { workspace: dirname(root), userDirectory: join(dirname(root), 'home') })).toEqual(
      { ...plugin, diagnostics: [] },
    );
  });
});

describe('agents and commands', () => {
  it('reads both as data, with the plugin folder filled in', () => {
    const { plugin, root, valid } = validate({
      ...claude(),
      'agents/good.md': agentFile('good', 'Read ${CLAUDE_PLUGIN_ROOT}/guide.md.'),
      'agents/bad.md': '---\nname: bad\n---\n',
      'commands/git/push.md': '---\ndescription: Pushes.\n---\nPush $ARGUMENTS.',
    });
    expect(plugin.agents).toMatchObject([{ name: 'good', tools: ['Read', 'Grep'], prompt: `Read ${root}/guide.md.` }]);
    expect(plugin.commands).toMatchObject([{ name: 'git/push', description: 'Pushes.', content: 'Push $ARGUMENTS.' }]);
    expect(valid).toBe(false);
  });

  it('names a command that the manifest lists after its file', () => {
    const tree = { ...claude({ commands: ['./extra/ship.md'] }), 'extra/ship.md': 'Ship.' };
    expect(names(validate(tree).plugin.commands)).toEqual(['ship']);
  });
});

describe('hooks', () => {
  const run = (command) => ({ hooks: [{ type: 'command', command }] });
  const FILE = { description: 'Checks.', hooks: { Stop: [run('${CLAUDE_PLUGIN_ROOT}/a')] } };

  it('gives a file as it is written', () => {
    expect(validate({ ...claude(), 'hooks/hooks.json': json(FILE) }).plugin.hooks).toEqual(FILE);
    const named = { lint: { enabled: false, Stop: [] } };
    expect(validate({ ...antigravity(), 'hooks.json': json(named) }).plugin.hooks).toEqual(named);
  });

  it('merges inline hooks with the default file in Claude Code, and lets them replace it in Codex', () => {
    const file = { 'hooks/hooks.json': json(FILE) };
    const merged = validate({ ...claude({ hooks: ['./hooks/hooks.json', { Stop: [run('b')] }] }), ...file });
    expect(merged.plugin.hooks.hooks).toEqual({ Stop: [...FILE.hooks.Stop, run('b')] });
    expect(validate({ ...codex({ hooks: {} }), ...file })).toMatchObject({ codes: [], plugin: { hooks: undefined } });
  });

  it('leaves out only the event or file that is broken', () => {
    const { plugin, codes } = validate({
      ...claude({ hooks: { Stop: 'a', Start: [run('b')] } }),
      'hooks/hooks.json': '[]',
    });
    expect(plugin.hooks).toEqual({ hooks: { Start: [run('b')] } });
    expect(codes).toEqual(['error plugin-hooks-invalid', 'error plugin-hooks-invalid']);
  });
});

describe('.aiignore', () => {
  it('keeps out what a model would read', () => {
    const suppressed = [];
    const { plugin } = validate(
      {
        ...antigravity(),
        '../.aiignore': 'private*\ncommands/\n',
        'skills/private/SKILL.md': skillFile('private'),
        'rules/private.md': 'Private.',
        'rules/open.md': 'Open.',
        'agents/private.md': agentFile('private'),
        'commands/a.md': 'A.',
      },
      { onSuppressed: (event) => suppressed.push(event) },
    );
    expect(plugin).toMatchObject({ skills: [], agents: [], commands: [], rules: [{ name: 'open' }] });
    expect(suppressed).toHaveLength(4);
  });

  it('lets no plugin of the workspace load when it cannot be read', () => {
    const { workspace } = validate(antigravity());
    writeFileSync(join(workspace, '.aiignore'), Buffer.from([0xff, 0xfe, 0x61, 0]));
    expect(() => loadPluginDirectory('bundle', { workspace })).toThrow(/aiignore/);
  });
});
