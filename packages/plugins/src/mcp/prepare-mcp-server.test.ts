import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { prepareMcpServer } from '../index.ts';
import { claude, codex, json, MCP_SCHEMA, portable, validate } from '../plugin.fixture.ts';

const portableWith = (a) => validate({ ...portable(), 'mcp.json': json({ $schema: MCP_SCHEMA, mcpServers: { a } }) });

it('gives an Agent Plugins server its folders, and creates the data folder only then', () => {
  const { plugin, root, workspace } = portableWith({
    type: 'stdio',
    command: './bin/run',
    args: ['${PLUGIN_DATA}/db', '${HOME}'],
    env: { '${PLUGIN_ROOT}': '${PLUGIN_ROOT}' },
  });
  const data = join(workspace, 'home', '.agents', 'plugins', 'data', 'kit');
  expect(existsSync(data)).toBe(false);
  expect(prepareMcpServer(plugin, 'a', { userDirectory: join(workspace, 'home'), env: { HOME: 'x' } })).toEqual({
    type: 'stdio',
    command: join(root, 'bin', 'run'),
    args: [`${data}/db`, '${HOME}'],
    env: { '${PLUGIN_ROOT}': root, PLUGIN_ROOT: root, PLUGIN_DATA: data },
    cwd: root,
  });
  expect(existsSync(data)).toBe(true);
});

it('expands nothing in a remote Agent Plugins server', () => {
  const server = { type: 'sse', url: 'https://tools.example/${PLUGIN_ROOT}', headers: { A: '${PLUGIN_DATA}' } };
  expect(prepareMcpServer(portableWith(server).plugin, 'a')).toEqual(server);
});

it('runs other servers in the workspace, unless they name a folder of the plugin', () => {
  const mcpServers = { a: { command: '${CLAUDE_PLUGIN_ROOT}/run' }, b: { command: './run', cwd: 'server' } };
  const { plugin, root, workspace } = validate(codex({ mcpServers }));
  const options = { workspace, dataDirectory: join(workspace, 'data') };
  expect(prepareMcpServer(plugin, 'a', options)).toMatchObject({
    command: join(root, 'run'),
    cwd: workspace,
    env: { CLAUDE_PLUGIN_ROOT: root },
  });
  expect(prepareMcpServer(plugin, 'b', options)).toMatchObject({
    command: join(root, 'server', 'run'),
    cwd: join(root, 'server'),
  });
});

it("fills in only the values that the host passes, never the process's", () => {
  vi.stubEnv('TOKEN', 'from the process');
  const a = { url: '${BASE:-https://tools.example}/mcp', headers: { Authorization: 'Bearer ${TOKEN}' } };
  const { plugin } = validate(claude({ mcpServers: { a } }));
  expect(() => prepareMcpServer(plugin, 'a')).toThrow(expect.objectContaining({ code: 'plugin-variable-unset' }));
  expect(prepareMcpServer(plugin, 'a', { env: { TOKEN: 'given' } })).toEqual({
    type: 'streamable-http',
    url: 'https://tools.example/mcp',
    headers: { Authorization: 'Bearer given' },
  });
});

it("lets the host's value name any folder, but not the plugin's default for it", () => {
  const { plugin, workspace } = validate(claude({ mcpServers: { a: { command: 'node', cwd: '${NOTES:-..}' } } }));
  const options = { userDirectory: workspace };
  expect(prepareMcpServer(plugin, 'a', { ...options, env: { NOTES: workspace } }).cwd).toBe(workspace);
  expect(() => prepareMcpServer(plugin, 'a', options)).toThrow(/leads outside/);
});

it("runs a virtualenv's link to an installed program by the link's own path", () => {
  const { plugin, root, workspace } = validate({
    ...claude({ mcpServers: { a: { command: '${CLAUDE_PLUGIN_ROOT}/.venv/python' } } }),
    '.venv/python': { link: process.execPath },
  });
  expect(prepareMcpServer(plugin, 'a', { userDirectory: workspace }).command).toBe(join(root, '.venv', 'python'));
});

it('checks containment again, since the folder may have changed', () => {
  const { plugin, root, workspace } = portableWith({ type: 'stdio', command: './bin/run' });
  symlinkSync(workspace, join(root, 'bin'));
  expect(() => prepareMcpServer(plugin, 'a', { userDirectory: workspace })).toThrow(/leads outside/);
});

it('lists the servers when the name is wrong', () => {
  const { plugin } = validate(claude({ mcpServers: { notes: { command: 'a' } } }));
  expect(() => prepareMcpServer(plugin, 'constructor')).toThrow(/It has: notes/);
});
