import { join } from 'node:path';
import { isInside } from '@skillbelt/policy/internal/paths';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { skillFile } from '#testing';
import { agentFile, antigravity, claude, codex, json, names, portable, validate } from '../plugin.fixture.ts';

const SKILLS = { 'skills/one/SKILL.md': skillFile('one'), 'more/two/SKILL.md': skillFile('two') };
const OUTSIDE = { '../outside/secret/SKILL.md': skillFile('secret') };

it('adds declared skills to the default folder, each folder once', () => {
  const { plugin, codes, root } = validate({ ...codex({ skills: ['./skills/', './more'] }), ...SKILLS });
  expect(codes).toEqual([]);
  expect(plugin.skillsDirectory).toBe(join(root, 'skills'));
  expect(plugin.skillsDirectories).toEqual([join(root, 'skills'), join(root, 'more')]);
  expect(names(plugin.skills)).toEqual(['one', 'two']);
});

it('lets declared agents replace the default folder', () => {
  const files = { 'agents/a.md': agentFile('a'), 'team/b.md': agentFile('b'), 'team/c.md': agentFile('c') };
  expect(names(validate({ ...claude(), ...files }).plugin.agents)).toEqual(['a']);
  expect(names(validate({ ...claude({ agents: ['./team/b.md'] }), ...files }).plugin.agents)).toEqual(['b']);
});

it.each(['../outside', './skills/../../outside', '..\\outside', '/outside', 'C:\\outside', '${pluginDir}/../outside'])(
  'refuses the path %s and loads the rest',
  (path) => {
    const { plugin, codes } = validate({ ...claude({ skills: path }), ...SKILLS, ...OUTSIDE });
    expect([names(plugin.skills), codes]).toEqual([['one'], ['error plugin-path-outside']]);
  },
);

it('refuses each part that links out of the plugin', () => {
  const link = { link: '../outside' };
  const file = { link: '../outside/config.json' };
  const { plugin, codes } = validate({
    ...antigravity(),
    ...OUTSIDE,
    '../outside/a.md': agentFile('a'),
    '../outside/config.json': json({ mcpServers: { a: { command: 'a' } } }),
    ...{ skills: link, rules: link, agents: link, commands: link, 'mcp_config.json': file, 'hooks.json': file },
  });
  expect(plugin).toMatchObject({ skillsDirectories: [], rules: [], agents: [], commands: [] });
  expect([plugin.mcpConfig, plugin.hooks]).toEqual([undefined, undefined]);
  expect(codes).toEqual(Array(6).fill('error plugin-path-outside'));
});

it('follows a link inside the plugin, unless links are rejected', () => {
  const tree = { ...claude(), 'more/two/SKILL.md': skillFile('two'), skills: { link: 'more' } };
  expect(names(validate(tree).plugin.skills)).toEqual(['two']);
  expect(validate(tree, { symlinks: 'reject' }).codes).toEqual(['error link-refused']);
});

it.each(['more', '.\\more', '${CLAUDE_PLUGIN_ROOT}/more'])('reads the path %s with a warning', (path) => {
  const tree = { ...claude({ skills: path }), ...SKILLS };
  expect(validate(tree)).toMatchObject({ codes: ['warning plugin-path-nonstandard'], plugin: { skills: [{}, {}] } });
  expect(names(validate(tree, { strict: true }).plugin.skills)).toEqual(['one']);
});

it('reports a path that is missing, of the wrong kind, or no path', () => {
  expect(validate(claude({ skills: './gone' })).codes).toEqual(['warning plugin-path-missing']);
  expect(validate({ ...portable(), skills: 'text' }).codes).toEqual(['error path-unreadable']);
  expect(validate({ ...portable(), 'mcp.json/': '' }).codes).toEqual(['error path-unreadable']);
  expect(validate({ ...portable(), skills: { link: 'skills' } }).codes).toEqual(['error path-unreadable']);
  expect(validate(claude({ agents: [7] })).codes).toEqual(['error plugin-field-invalid']);
});

it('takes 10,000 paths for a part and no more', () => {
  const withPaths = (count) => validate({ ...claude({ skills: Array(count).fill('./more') }), ...SKILLS }).codes;
  expect(withPaths(10_000)).toEqual([]);
  expect(withPaths(10_001)).toEqual(['error plugin-field-invalid']);
});

it("points out a part that lies in another dialect's place", () => {
  const { plugin, diagnostics } = validate({ ...portable(), '.mcp.json': json({ a: { command: 'a' } }) });
  expect(plugin.mcpConfig).toBeUndefined();
  expect(diagnostics).toMatchObject([{ code: 'plugin-part-ignored', hint: 'Agent Plugins reads mcp.json.' }]);
});

it('keeps every declared path inside the plugin', async () => {
  const step = fc.constantFrom('.', '..', '', 'skills', 'out', 'outside', 'bundle', 'secret', '${PLUGIN_ROOT}');
  const path = fc.tuple(fc.array(step, { maxLength: 5 }), fc.constantFrom('/', '\\'));
  await fc.assert(
    fc.property(path, ([steps, separator]) => {
      const manifest = claude({ skills: steps.join(separator) });
      const { plugin, root } = validate({ ...manifest, ...SKILLS, ...OUTSIDE, out: { link: '../outside' } });
      expect(plugin.skillsDirectories.filter((folder) => !isInside(root, folder))).toEqual([]);
      expect(names(plugin.skills)).not.toContain('secret');
    }),
  );
});
