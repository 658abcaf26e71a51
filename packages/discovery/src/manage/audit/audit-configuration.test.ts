import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { createTree, skillFile, type Tree } from '#testing';
import { type AuditOptions, auditAgentConfiguration } from '../../index.ts';
import { treeOf } from '../publication/processes.fixture.ts';
import { findVendorSkillFolders } from './vendor-assets.ts';

function audited(tree: Tree, home: Tree = {}, options: AuditOptions = {}) {
  const homes = { workspace: createTree(tree), userDirectory: createTree(home) };
  return { ...homes, homes, audit: auditAgentConfiguration({ ...homes, ...options }) };
}

test('the report tells where instructions and skills come from, holds no content, and changes nothing', () => {
  const tree = {
    'AGENTS.md': 'SECRET root',
    'api/AGENTS.md': 'SECRET api',
    'CLAUDE.md': 'SECRET vendor',
    '.aiignore': '# SECRET\nSECRET.txt\nhidden/',
    '.agents/skills/pdf/SKILL.md': skillFile('pdf', { description: 'SECRET', body: 'SECRET' }),
    '.agents/skills/hidden/SKILL.md': skillFile('hidden'),
  };
  const { workspace, audit } = audited(
    tree,
    { '.agents/skills/csv/SKILL.md': skillFile('csv') },
    { workingDirectory: 'api' },
  );
  expect(audit).toMatchObject({
    valid: true,
    workspace,
    workingDirectory: join(workspace, 'api'),
    instructions: {
      bytes: 23,
      sources: [
        { path: join(workspace, 'AGENTS.md'), bytes: 11 },
        { path: join(workspace, 'api/AGENTS.md'), bytes: 10 },
      ],
    },
    skills: {
      names: ['pdf', 'csv'],
      sources: [
        { origin: 'workspace', skillCount: 1 },
        { origin: 'user', skillCount: 1 },
      ],
    },
    aiIgnore: {
      path: join(workspace, '.aiignore'),
      ruleCount: 2,
      suppressed: [{ path: join(workspace, '.agents/skills/hidden'), line: 3 }],
    },
    migrationOpportunities: [{ path: join(workspace, 'CLAUDE.md'), target: join(workspace, 'AGENTS.md') }],
  });
  expect(JSON.stringify(audit)).not.toContain('SECRET');
  expect(JSON.parse(JSON.stringify(audit))).toEqual(audit);
  expect(treeOf(workspace)).toEqual(tree);
});

test('every known vendor path is found, and none is loaded', () => {
  const files = ['CLAUDE.md', 'GEMINI.md', '.github/copilot-instructions.md', '.cursorrules'];
  const folders = [
    '.cursor/rules',
    ...['claude', 'codex', 'gemini', 'cursor', 'opencode', 'github', 'pi', 'qi'].map((vendor) => `.${vendor}/skills`),
  ];
  const { workspace, audit } = audited(
    Object.fromEntries(
      [...files, ...folders.map((folder) => `${folder}/pdf/SKILL.md`)].map((path) => [path, skillFile('pdf')]),
    ),
  );
  expect(audit.migrationOpportunities.map(({ path }) => path)).toEqual(
    [...files, ...folders].map((path) => join(workspace, path)),
  );
  expect(audit).toMatchObject({ valid: true, skills: { names: [] }, instructions: { sources: [] } });
});

test("assets that are shared by a link, ignored, unreadable or the user's are reported, but offer no migration", () => {
  const { homes, audit } = audited(
    {
      'AGENTS.md': 'Ours.',
      'CLAUDE.md': { link: 'AGENTS.md' },
      'GEMINI.md': { link: 'GEMINI.md' },
      '.cursorrules': 'Private.',
      '.aiignore': '.cursorrules',
      '.agents/skills/': '',
      '.claude/skills': { link: '../.agents/skills' },
    },
    { '.codex/skills/': '' },
  );
  expect(audit.vendorAssets.map(({ scope, status }) => `${scope} ${status}`)).toEqual([
    'workspace shared',
    'workspace unreadable',
    'workspace ignored',
    'workspace shared',
    'user separate',
  ]);
  expect(audit.migrationOpportunities).toEqual([]);
  expect(findVendorSkillFolders(homes)).toEqual([join(homes.userDirectory, '.codex/skills')]);
});

test('findings are sorted by severity and then by path, and an error makes the report invalid', () => {
  const { workspace, audit } = audited({
    '.cursorrules': '',
    '.agents/skills/a/SKILL.md': skillFile('other'),
    '.agents/skills/c/SKILL.md': '',
    '.agents/skills/b/SKILL.md': '',
  });
  expect(audit.valid).toBe(false);
  expect(audit.findings.map(({ severity, path = '' }) => [severity, relative(workspace, path)])).toEqual([
    ['error', join('.agents/skills/b/SKILL.md')],
    ['error', join('.agents/skills/c/SKILL.md')],
    ['warning', join('.agents/skills/a/SKILL.md')],
    ['info', '.cursorrules'],
  ]);
});

test('an .aiignore that cannot be read is reported once, and offers nothing for migration', () => {
  const { audit } = audited({ '.aiignore/': '', 'CLAUDE.md': 'Private?' });
  expect(audit).toMatchObject({
    valid: false,
    findings: [{ code: 'aiignore-unreadable' }],
    migrationOpportunities: [],
  });
});

test('a workspace that does not exist is an error, not a clean report', () => {
  expect(() => auditAgentConfiguration({ workspace: join(createTree(), 'typo') })).toThrow(/is not a folder/);
});

test('the report says of each hidden path what its denial says', () => {
  const workspace = createTree({ '.cursorignore': 'dist\nvault/', 'vault/a': '', 'dist/a': '', 'app/.env': '' });
  expect(auditAgentConfiguration({ workspace, userDirectory: workspace }).aiIgnore).toMatchObject({
    files: [join(workspace, '.cursorignore')],
    ignored: [
      { source: 'built-in', message: expect.stringContaining('add the line !/app/.env to .aiignore') },
      { line: 2, message: expect.stringContaining('vault is excluded by .cursorignore line 2') },
    ],
  });
});

test('a link that git has checked out as text is nothing to migrate', () => {
  const workspace = createTree({ 'CLAUDE.md': 'AGENTS.md', 'GEMINI.md': 'Terse.', 'AGENTS.md': 'Rules.' });
  const { migrationOpportunities } = auditAgentConfiguration({ workspace, userDirectory: workspace });
  expect(migrationOpportunities).toMatchObject([{ path: join(workspace, 'GEMINI.md') }]);
});
