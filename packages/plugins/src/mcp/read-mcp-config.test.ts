import { describe, expect, it } from 'vitest';
import { skillFile } from '#testing';
import { antigravity, claude, codex, json, MCP_SCHEMA, names, portable, validate } from '../plugin.fixture.ts';

const GOOD = { type: 'stdio', command: 'node' };
const URL = 'https://tools.example/mcp';
const serverNames = (tree) => Object.keys(validate(tree).plugin.mcpConfig.mcpServers);

describe('Claude Code, Codex and Antigravity', () => {
  it('reads a wrapped map, a bare map and an inline map alike, and expands nothing', () => {
    const mcpServers = { a: { command: 'node', args: ['${CLAUDE_PLUGIN_ROOT}/a.js'] } };
    for (const tree of [
      { ...claude(), '.mcp.json': json({ mcpServers }) },
      { ...claude(), '.mcp.json': json(mcpServers) },
      claude({ mcpServers }),
      { ...codex(), '.mcp.json': json({ mcp_servers: mcpServers }) },
      { ...codex({ mcpServers: './servers.json' }), 'servers.json': json({ mcpServers }) },
      { ...antigravity(), 'mcp_config.json': json({ mcpServers }) },
    ]) {
      expect(validate(tree).plugin.mcpConfig).toEqual({ mcpServers: { a: { type: 'stdio', ...mcpServers.a } } });
    }
  });

  it('merges with the default file in Claude Code, and replaces it in Codex', () => {
    const file = { '.mcp.json': json({ a: GOOD }) };
    expect(serverNames({ ...claude({ mcpServers: { b: GOOD } }), ...file })).toEqual(['a', 'b']);
    expect(serverNames({ ...codex({ mcpServers: { b: GOOD } }), ...file })).toEqual(['b']);
  });

  it.each([
    [{ type: 'http', url: URL }, { type: 'streamable-http' }],
    [{ type: 'sse', url: URL }, { type: 'sse' }],
    [
      { serverUrl: URL, disabledTools: ['x'] },
      { type: 'streamable-http', url: URL, disabledTools: ['x'] },
    ],
    [{ url: URL, http_headers: { A: 'b' } }, { headers: { A: 'b' } }],
    [{ type: 'local', command: '/usr/bin/gh', env: null }, { type: 'stdio' }],
  ])('brings %j to the one shape', (written, expected) => {
    expect(validate(claude({ mcpServers: { a: written } })).plugin.mcpConfig.mcpServers.a).toMatchObject(expected);
  });

  it.each([
    [{}, /"command" to run or a "url"/],
    ['node', /expected object/],
    [{ command: 'a', args: 'b' }, /args: expected array/],
    [{ command: 'a', env: { PORT: 1 } }, /env.PORT: expected string/],
    [{ type: 'pigeon', url: URL }, /expected stdio, http/],
    [{ url: 'tools.example' }, /absolute URL/],
    [{ url: URL, headers: { A: 'b\r\nC: d' } }, /HTTP header/],
    [{ command: '../run' }, /leads outside/],
    [{ command: '${CLAUDE_PLUGIN_ROOT}/../run' }, /leads outside/],
    [{ command: '${CLAUDE_PLUGIN_ROOT:-.}/../run' }, /leads outside/],
    [{ command: 'node', cwd: '/' }, /leads outside/],
  ])('leaves out only the server %j', (bad, cause) => {
    const { plugin, diagnostics } = validate(claude({ mcpServers: { bad, good: GOOD } }));
    expect(plugin.mcpConfig.mcpServers).toEqual({ good: GOOD });
    expect(diagnostics).toMatchObject([{ severity: 'error', message: expect.stringMatching(cause) }]);
  });

  it('passes over a packed server with a warning', () => {
    const tree = { ...claude({ mcpServers: './a.mcpb' }), 'a.mcpb': 'PK\0' };
    expect(validate(tree).codes).toEqual(['warning plugin-part-ignored']);
  });

  it('takes 1,000 servers and no more', () => {
    const servers = (length) => Object.fromEntries(Array.from({ length }, (_, index) => [index, GOOD]));
    expect(serverNames(claude({ mcpServers: servers(1000) }))).toHaveLength(1000);
    expect(validate(claude({ mcpServers: servers(1001) })).codes).toEqual(['error plugin-mcp-config-invalid']);
  });

  it('leaves out a server that is switched off', () => {
    const mcpServers = { a: { ...GOOD, disabled: true }, b: { ...GOOD, enabled: false }, c: GOOD };
    expect(serverNames(claude({ mcpServers }))).toEqual(['c']);
    expect(validate(claude({ mcpServers })).valid).toBe(true);
  });

  it.each(['{ "mcpServers": ', '{ "mcpServers": [] }'])('loses only MCP to the file %s', (text) => {
    const { plugin, codes } = validate({ ...claude(), '.mcp.json': text, 'skills/a/SKILL.md': skillFile('a') });
    expect(codes).toEqual(['error plugin-mcp-config-invalid']);
    expect([plugin.mcpConfig, names(plugin.skills)]).toEqual([undefined, ['a']]);
  });
});

describe('Agent Plugins', () => {
  const withFile = (content) => ({ ...portable(), 'mcp.json': json(content) });
  const withServer = (server) =>
    validate({ ...withFile({ $schema: MCP_SCHEMA, mcpServers: { server, good: GOOD } }), out: { link: '..' } });

  it.each([
    { type: 'stdio', command: './bin/run', args: ['../x'], env: { A: '${PLUGIN_DATA}' }, cwd: '${PLUGIN_DATA}/x' },
    { type: 'streamable-http', url: URL, headers: { 'X-Team': 'a' } },
    { type: 'sse', url: 'http://localhost:1/sse' },
    { type: 'sse', url: 'http://[::1]/sse' },
  ])('accepts %j', (server) => {
    expect(withServer(server)).toMatchObject({ codes: [], plugin: { mcpConfig: { mcpServers: { server } } } });
  });

  it.each([
    { command: 'node' },
    { ...GOOD, url: URL },
    ...['node a.js', '../run', '/bin/run', './../run', './out/run', '${PLUGIN_ROOT}/run'].map((command) => ({
      ...GOOD,
      command,
    })),
    ...['data', './out', '${PLUGIN_ROOT}/..', '${PLUGIN_DATA}/..', '${PLUGIN_ROOT}x'].map((cwd) => ({ ...GOOD, cwd })),
    { ...GOOD, env: { PLUGIN_ROOT: 'x' } },
    { type: 'http', url: URL },
    ...['http://tools.example', 'http://127.0.0.1.example', 'https://a:b@tools.example', `${URL}#`].map((url) => ({
      type: 'sse',
      url,
    })),
    { type: 'sse', url: URL, headers: { a: '1', A: '2' } },
    { type: 'sse', url: URL, headers: { 'a b': '1' } },
  ])('leaves out only %j', (server) => {
    const { plugin, valid } = withServer(server);
    expect([plugin.mcpConfig.mcpServers, valid]).toEqual([{ good: GOOD }, false]);
  });

  it.each([
    { $schema: MCP_SCHEMA.replace('1.0.0', '1.1.0'), mcpServers: {} },
    { $schema: MCP_SCHEMA, mcpServers: {}, more: 1 },
    { good: GOOD },
  ])('disables MCP for the file %j', (content) => {
    const { plugin, codes } = validate(withFile(content));
    expect([plugin.mcpConfig, codes]).toEqual([undefined, ['error plugin-mcp-config-invalid']]);
  });

  it('reads a file without $schema, except in strict mode', () => {
    const tree = withFile({ mcpServers: { good: GOOD } });
    expect(serverNames(tree)).toEqual(['good']);
    expect(validate(tree, { strict: true }).plugin.mcpConfig).toBeUndefined();
  });
});
