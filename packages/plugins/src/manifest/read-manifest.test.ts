import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { antigravity, claude, codex, json, PLUGIN_SCHEMA, portable, validate } from '../plugin.fixture.ts';

describe('detection', () => {
  it.each([
    ['agent-plugins', { ...portable(), ...codex(), ...claude() }],
    ['codex', { ...antigravity(), ...codex(), ...claude() }],
    ['claude-code', { ...antigravity(), ...claude() }],
    ['antigravity', antigravity()],
    ['antigravity', antigravity({ $schema: 'https://antigravity.google/schemas/v1/plugin.json' })],
  ])('takes the %s manifest before the later ones', (dialect, tree) => {
    expect(validate(tree)).toMatchObject({ valid: true, codes: [], plugin: { name: 'kit', dialect } });
  });

  it('takes the dialect that the host prefers, where the plugin has it', () => {
    expect(validate({ ...codex(), ...claude() }, { dialect: 'claude-code' }).plugin.dialect).toBe('claude-code');
    expect(validate(codex(), { dialect: 'claude-code' }).plugin.dialect).toBe('codex');
    expect(validate(portable(), { dialect: 'antigravity' }).plugin.dialect).toBe('agent-plugins');
    expect(() => validate(codex(), { dialect: 'claude' })).toThrow(/must be one of .*claude-code/);
  });

  it('does not fall back on another manifest when the first is broken', () => {
    const result = validate({ 'plugin.json': '{', ...claude() });
    expect(result).toMatchObject({ plugins: [], codes: ['error plugin-manifest-invalid'] });
  });

  it('refuses a folder without a manifest, and a manifest that links out of it', () => {
    expect(validate({ 'skills/': '' })).toMatchObject({ valid: false, codes: ['error plugin-manifest-missing'] });
    const linked = validate({ '../other.json': '{}', 'plugin.json': { link: '../other.json' } });
    expect(linked).toMatchObject({ plugins: [], codes: ['error plugin-path-outside'] });
  });
});

describe('names and fields', () => {
  it('gives the fields and keeps the whole manifest', () => {
    const { plugin, root } = validate(claude({ version: '1.2.0', description: 'A kit.', userConfig: {} }));
    expect(plugin).toMatchObject({ version: '1.2.0', description: 'A kit.', directory: root });
    expect(plugin.manifestPath).toBe(join(root, '.claude-plugin', 'plugin.json'));
    expect(plugin.manifest.userConfig).toEqual({});
  });

  it('names a plugin after its folder, except where the dialect requires a name', () => {
    expect(validate({ 'plugin.json': '{}' }).plugin.name).toBe('bundle');
    expect(validate(codex({ name: '' })).plugin.name).toBe('bundle');
    expect(validate(claude({ name: undefined })).codes).toEqual(['error plugin-manifest-invalid']);
    expect(validate(portable({ name: undefined })).codes).toEqual(['error plugin-manifest-invalid']);
  });

  it.each(['..', '../up', 'a\\b', 'c:', 'a\u001b[2J', 7, 'x'.repeat(129)])('refuses the name %j', (name) => {
    expect(validate(antigravity({ name }))).toMatchObject({ plugins: [], codes: ['error plugin-manifest-invalid'] });
  });

  it.each(['My Plugin', 'outils-é', 'x'.repeat(128)])('accepts the name %j outside Agent Plugins', (name) => {
    expect(validate(claude({ name })).plugin.name).toBe(name);
  });

  it('ignores a version that is not text, and says so', () => {
    const { plugin, codes } = validate(claude({ version: 1.1 }));
    expect([plugin.version, codes]).toEqual([undefined, ['warning plugin-field-ignored']]);
  });
});

describe('Agent Plugins', () => {
  it.each(['a', 'acme.tools', 'lint3r', 'x'.repeat(64)])('accepts the name %s', (name) => {
    expect(validate(portable({ name })).codes).toEqual([]);
  });

  it.each([
    ...['Kit', '-kit', 'a--b', 'a..b', '', 'x'.repeat(65)].map((name) => ({ name })),
    { author: 'Ada' },
    { author: { name: 'Ada', twitter: 'ada' } },
    { keywords: 'one' },
  ])('rejects the whole plugin for %j', (fields) => {
    expect(validate(portable(fields))).toMatchObject({ plugins: [], codes: ['error plugin-manifest-invalid'] });
  });

  it('rejects a version that it does not know', () => {
    const { codes } = validate(portable({ $schema: PLUGIN_SCHEMA.replace('1.0.0', '2.0.0') }));
    expect(codes).toEqual(['error plugin-version-unsupported']);
  });

  it('reports unknown fields and gives them no meaning, even in strict mode', () => {
    const { plugin, codes } = validate(portable({ mcpServers: { a: { command: 'a' } }, extensions: [] }), {
      strict: true,
    });
    expect(plugin.mcpConfig).toBeUndefined();
    expect(codes).toEqual(['warning plugin-field-ignored', 'warning plugin-field-ignored']);
  });
});

describe('JSON as people save it', () => {
  it('reads a byte order mark and Windows line ends', () => {
    const text = `\ufeff${json({ name: 'kit' }).replaceAll('\n', '\r\n')}`;
    expect(validate({ 'plugin.json': text })).toMatchObject({ codes: [], plugin: { name: 'kit' } });
  });

  it('reads comments and trailing commas with a warning, and not in strict mode', () => {
    const tree = { 'plugin.json': '{\n  // Ours.\n  "name": "kit",\n}' };
    expect(validate(tree)).toMatchObject({ codes: ['warning plugin-json-nonstandard'], plugin: { name: 'kit' } });
    expect(validate(tree, { strict: true })).toMatchObject({ plugins: [], codes: ['error plugin-json-nonstandard'] });
  });

  it('gives the line and column of a fault', () => {
    const [diagnostic] = validate({ 'plugin.json': '{\n  "name": "kit"\n  "version": "1"\n}' }).diagnostics;
    expect(diagnostic).toMatchObject({ code: 'plugin-manifest-invalid', line: 3, column: 3 });
  });

  it.each([
    ['', /empty/],
    ['[]', /one JSON object/],
    ['null', /one JSON object/],
    [Buffer.from('\ufeff{}', 'utf16le'), /UTF-16/],
    ['\x1b[1m{}\x1b[0m', /ANSI/],
  ])('names the cause for %j', (content, cause) => {
    const { plugins, diagnostics } = validate({ 'plugin.json': content });
    expect(plugins).toEqual([]);
    expect(diagnostics[0].message).toMatch(cause);
  });

  it('reads a file of 4 MiB and no more', () => {
    const ofSize = (size) => validate({ 'plugin.json': '{}'.padEnd(size) }).codes;
    expect([ofSize(4 * 2 ** 20), ofSize(4 * 2 ** 20 + 1)]).toEqual([[], ['error file-too-large']]);
  });

  it('reads 64 levels and refuses more', () => {
    const nested = (levels) => ({ 'plugin.json': `${'{"a":'.repeat(levels)}1${'}'.repeat(levels)}` });
    expect(validate(nested(64)).valid).toBe(true);
    for (const levels of [65, 100_000]) expect(validate(nested(levels)).diagnostics[0].message).toMatch(/64 levels/);
    expect(validate({ 'plugin.json': '['.repeat(100_000) }).codes).toEqual(['error plugin-manifest-invalid']);
  });

  it('never throws, whatever the fields hold', async () => {
    const keys = ['name', 'version', 'skills', 'agents', 'commands', 'rules', 'hooks', 'mcpServers', '$schema'];
    const fields = fc.dictionary(fc.constantFrom(...keys), fc.oneof(fc.jsonValue(), fc.string({ unit: 'binary' })));
    await fc.assert(
      fc.property(fc.constantFrom(portable, codex, claude, antigravity), fields, (manifest, values) => {
        const { plugins, valid } = validate(manifest(values));
        expect(plugins.length === 1 || !valid).toBe(true);
      }),
    );
  });
});
