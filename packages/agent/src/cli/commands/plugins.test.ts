import { expect, it } from 'vitest';
import { createTree, skillFile } from '#testing';
import { skillbelt } from '../skillbelt.fixture.ts';

const KIT = {
  '.agents/plugins/kit/plugin.json': '{ "version": "1.0.0", "description": "A \\u001b[2Jkit." }',
  '.agents/plugins/kit/skills/a/SKILL.md': skillFile('a'),
  '.agents/plugins/kit/rules/style.md': 'Be brief.',
  '.agents/plugins/kit/mcp_config.json': '{ "mcpServers": { "notes": { "command": "a", "env": { "KEY": "hush" } } } }',
};
const BROKEN = { '.agents/plugins/broken/plugin.json': '{\n  "name": kit\n}' };

it('lists each plugin with its parts, as plain text, and says that another is left out', async () => {
  const { code, stdout, stderr } = await skillbelt(createTree({ ...KIT, ...BROKEN }), ['plugins', 'list']);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^kit 1\.0\.0 \(antigravity\) .*\n {2}A \\u001b\[2Jkit\.\n {2}1 skill, 1 rule, 1 MCP server\n$/,
  );
  expect(stderr).toContain('skillbelt plugins validate');
});

it("lists as JSON, without a server's settings", async () => {
  const { stdout } = await skillbelt(createTree(KIT), ['plugins', 'list', '--json']);
  expect(JSON.parse(stdout).plugins).toMatchObject([{ name: 'kit', skills: ['a'], mcpServers: ['notes'] }]);
  expect(stdout).not.toContain('hush');
});

it('fails validation with the place of the fault', async () => {
  const { code, stdout } = await skillbelt(createTree({ ...KIT, ...BROKEN }), ['plugins', 'validate']);
  expect(code).toBe(1);
  expect(stdout).toContain('plugin.json:2:11 error plugin-manifest-invalid');
  expect(stdout).toContain('1 plugin loaded, 1 error');
});

it('validates only the folder or package that is named', async () => {
  const root = createTree({ ...KIT, ...BROKEN, 'node_modules/pack/.claude-plugin/plugin.json': '{ "name": "pack" }' });
  expect(await skillbelt(root, ['plugins', 'validate', '.agents/plugins/kit'])).toMatchObject({ code: 0 });
  const { stdout } = await skillbelt(root, ['plugins', 'validate', '--package', 'pack', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ valid: true, plugins: [{ name: 'pack', dialect: 'claude-code' }] });
});

it('fails on a named folder that holds no plugin', async () => {
  const { code, stdout } = await skillbelt(createTree(), ['plugins', 'validate', '.']);
  expect([code, stdout]).toEqual([1, expect.stringContaining('plugin-manifest-missing')]);
});
