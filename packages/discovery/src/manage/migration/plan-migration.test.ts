import { join } from 'node:path';
import { discoverAgentInstructions } from '@skillbelt/policy';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createTree, skillFile, type Tree, writeTree } from '#testing';
import {
  auditAgentConfiguration,
  loadCatalog,
  planAgentConfigurationMigration,
  verifyInstalledSkills,
} from '../../index.ts';
import { below, skillTreeOf, treeOf } from '../publication/processes.fixture.ts';
import { mergeInstructions } from './merge-instructions.ts';
import { migrating, summary } from './migration.fixture.ts';

const PDF = { 'SKILL.md': skillFile('pdf'), 'forms.md': 'Forms.' };
const VENDORS = { 'CLAUDE.md': 'Use tabs.\n', '.cursorrules': 'Be brief.', ...below('.claude/skills/pdf', PDF) };

test('a plan is plain JSON that names its workspace, is the same each time, and writes nothing', () => {
  const { workspace, plan } = migrating(VENDORS);
  expect(plan()).toMatchObject({ version: 1, workspace, valid: true });
  expect(summary(plan())).toEqual(['ready .agents/skills/pdf', 'ready AGENTS.md']);
  expect(JSON.parse(JSON.stringify(plan()))).toStrictEqual(plan());
  expect(treeOf(workspace)).toEqual(VENDORS);
});

test('chosen paths narrow a plan to assets, or to single skills and rules', () => {
  const { workspace, plan } = migrating({
    ...VENDORS,
    '.claude/skills/csv/SKILL.md': skillFile('csv'),
    '.cursor/rules/a.mdc': 'A',
    '.cursor/rules/b.mdc': 'B',
  });
  const alias = join(createTree({ alias: { link: workspace } }), 'alias');
  const sources = (...opportunityPaths: string[]) =>
    plan({ opportunityPaths }).actions.flatMap(({ sources }) => sources.map(({ path }) => path));
  expect(sources(join(alias, 'CLAUDE.md'))).toEqual(['CLAUDE.md']);
  expect(sources('.claude/skills/')).toEqual(['.claude/skills/csv', '.claude/skills/pdf']);
  expect(sources('.cursor/rules/b.mdc', './.claude/skills/pdf')).toEqual(['.claude/skills/pdf', '.cursor/rules/b.mdc']);
  expect(sources()).toEqual([]);
  expect(() => sources('.claude/skills/pfd')).toThrow(expect.objectContaining({ code: 'opportunity-not-found' }));
});

describe('instructions', () => {
  test('merge into one AGENTS.md, each attributed, which then loads', () => {
    const { workspace, apply } = migrating({
      'CLAUDE.md': '\ufeff@AGENTS.md\r\n\r\nUse tabs.\r\nCosts $& more.\r\n',
      'CLAUDE.local.md': 'Private.',
      'GEMINI.md': 'Use tabs.\nCosts $& more.',
      '.github/copilot-instructions.md': ' \n',
    });
    apply();
    expect(discoverAgentInstructions({ workspace }).content).toMatchInlineSnapshot(`
      "<!-- skillbelt:begin CLAUDE.md -->
      ## From \`CLAUDE.md\`

      Use tabs.
      Costs $& more.
      <!-- skillbelt:end CLAUDE.md -->

      <!-- skillbelt:begin GEMINI.md -->
      ## From \`GEMINI.md\`

      The same as \`CLAUDE.md\`.
      <!-- skillbelt:end GEMINI.md -->"
    `);
  });

  test.each([
    [
      '.cursor/rules/a.mdc',
      'description:\nglobs: *.ts, src/**/*.{js,jsx}\nalwaysApply: false',
      'only when working on files that match `*.ts` or `src/**/*.{js,jsx}`.',
    ],
    ['.cursor/rules/deep/a.mdc', 'globs: ["*.py", "*.pyi"]', 'match `*.py` or `*.pyi`.'],
    ['.cursor/rules/a.mdc', 'globs: [*.py, *.pyi]', 'match `*.py` or `*.pyi`.'],
    ['.cursor/rules/a.mdc', 'globs: [id]/*.[ch]', 'match `[id]/*.[ch]`.'],
    [
      '.cursor/rules/a.mdc',
      'description: Writing SQL\nglobs:',
      'only when the task fits this description: Writing SQL',
    ],
    ['.cursor/rules/a.mdc', 'alwaysApply: false', 'only when the user asks for it.'],
    ['.cursor/rules/a.mdc', 'globs: *.ts\nalwaysApply: true', 'a.mdc`'],
    ['.claude/rules/a.md', 'paths:\n  - **/*.go\n  - docs/**', 'match `**/*.go` or `docs/**`.'],
    ['.claude/rules/a.md', 'Globs: "*.go"', 'match `*.go`.'],
    ['.claude/rules/a.md', 'description: All', 'a.md`'],
    ['.github/instructions/a.instructions.md', "applyTo: '**/*.cs,**/*.ts'", 'match `**/*.cs` or `**/*.ts`.'],
    ['.github/instructions/a.instructions.md', 'applyTo: "**"', 'a.instructions.md`'],
  ])('in %s with %j keep their scope in words', (path, frontmatter, words) => {
    const { plan } = migrating({ [path]: `---\n${frontmatter}\n---\nThe rule.\n` });
    expect(plan().actions[0]?.content).toContain(`${words}\n\nThe rule.\n`);
  });

  test('join an existing AGENTS.md only on request, which keeps its text, its line ends and a backup', () => {
    const { workspace, plan, apply, read } = migrating({ 'AGENTS.md': 'Ours.\r\n', 'CLAUDE.md': 'Theirs.' });
    expect(plan()).toMatchObject({ valid: false, actions: [{ status: 'blocked', code: 'target-exists' }] });
    expect(apply().failed).toMatchObject([{ code: 'target-exists' }]);
    expect(read('AGENTS.md')).toBe('Ours.\r\n');

    expect(apply(plan({ replaceExisting: true })).applied).toMatchObject([
      { operation: 'replace-file', backup: join(workspace, 'AGENTS.md.skillbelt-backup') },
    ]);
    expect(read('AGENTS.md')).toMatch(/^Ours\.\r\n.*\r\nTheirs\.\r\n/s);
    writeTree(workspace, { 'AGENTS.md': `${read('AGENTS.md')}Added.\r\n` });
    expect(summary(plan())).toEqual(['up-to-date AGENTS.md']);

    const before = read('AGENTS.md');
    writeTree(workspace, { 'CLAUDE.md': 'Revised.' });
    apply(plan({ replaceExisting: true }));
    expect(read('AGENTS.md')).toBe(before.replace('Theirs.', 'Revised.'));
    expect([read('AGENTS.md.skillbelt-backup'), read('AGENTS.md.skillbelt-backup.2')]).toEqual(['Ours.\r\n', before]);
  });

  test.each<[string, Tree]>([
    ['a copy', { 'AGENTS.md': '# A\n\nOurs.\n', 'CLAUDE.md': 'Ours.' }],
    ['an import', { 'AGENTS.md': 'Ours.', 'CLAUDE.md': '@AGENTS.md\n' }],
    ['a link', { 'AGENTS.md': 'Ours.', 'CLAUDE.md': { link: 'AGENTS.md' } }],
    ['a link the other way', { 'CLAUDE.md': 'Ours.', 'AGENTS.md': { link: 'CLAUDE.md' } }],
  ])('that are %s of AGENTS.md need nothing', (_, tree) => {
    expect(migrating(tree).apply()).toMatchObject({ success: true, changed: false });
  });

  test.each<[string, Tree]>([
    ['encoding-invalid', { 'GEMINI.md': Buffer.from('café', 'latin1') }],
    ['encoding-invalid', { 'GEMINI.md': Buffer.from('Text', 'utf16le') }],
    ['rule-invalid', { '.cursor/rules/a.mdc': '---\nglobs: *.ts\nThe rule.' }],
    ['wrong-kind', { 'GEMINI.md/': '' }],
    ['unsafe-link', { 'GEMINI.md': { link: 'keys' } }],
    ['unsafe-link', { '.cursor/rules/a.mdc': { link: '../../keys' } }],
  ])('that cannot be taken are blocked as %s, and the others merge', (code, tree) => {
    const planned = migrating({ 'CLAUDE.md': 'Fine.', keys: 'SECRET', ...tree }).plan();
    expect(summary(planned)).toEqual(['ready AGENTS.md', `${code} AGENTS.md`]);
    expect(JSON.stringify(planned)).not.toContain('SECRET');
  });

  test('bring a warning when they pass what agents load', () => {
    const warnings = (length: number) => migrating({ 'CLAUDE.md': 'x'.repeat(length) }).plan().diagnostics;
    expect(warnings(32_000)).toEqual([]);
    expect(warnings(33_000)).toMatchObject([{ code: 'instructions-too-large' }]);
  });

  test('merge a second time without change, whatever the texts hold', async () => {
    const line = fc.constantFrom(
      '',
      ' ',
      'a',
      'b',
      '@AGENTS.md',
      '<!-- skillbelt:begin x -->',
      '<!-- skillbelt:end x -->',
    );
    const text = fc.array(line, { maxLength: 6 }).map((lines) => lines.join('\n'));
    const section = fc.record({
      source: fc.constantFrom('x', 'y', 'z -->\n'),
      text,
      scope: fc.constantFrom(undefined, 'Sometimes.'),
    });
    await fc.assert(
      fc.property(text, fc.uniqueArray(section, { selector: ({ source }) => source }), (base, sections) => {
        const merged = mergeInstructions(base, sections);
        expect(mergeInstructions(merged, sections)).toBe(merged);
      }),
    );
  });
});

describe('skills', () => {
  test('are copied under their own names, load and verify, and their sources stay', async () => {
    const tree = { ...below('.claude/skills/office/Pdf Tools', PDF), '.qi/skills/csv/skill.md': skillFile('csv') };
    const { workspace, homes, plan, apply } = migrating(tree);
    expect(apply()).toMatchObject({ success: true, changed: true });
    expect(skillTreeOf(join(workspace, '.agents/skills/pdf'))).toEqual(PDF);
    expect(treeOf(workspace)).toMatchObject(tree);
    expect(loadCatalog(homes).skills.map(({ name }) => name)).toEqual(['csv', 'pdf']);
    expect(await verifyInstalledSkills(homes)).toMatchObject({
      valid: true,
      skills: [{ source: '.qi/skills/csv' }, { status: 'unchanged' }],
    });
    expect(summary(plan())).toEqual(['up-to-date .agents/skills/csv', 'up-to-date .agents/skills/pdf']);
  });

  test.each<[string, Tree, string[]]>([
    ['the same skill from two vendors', below('.codex/skills/pdf', PDF), ['ready']],
    ['two skills of one name', { '.codex/skills/x/SKILL.md': skillFile('PDF') }, ['duplicate-target', 'ready']],
    ['another skill at the target', { '.agents/skills/pdf/SKILL.md': skillFile('pdf') }, ['target-exists']],
    ['the name in another folder', { '.agents/skills/mine/SKILL.md': skillFile('pdf') }, ['name-taken']],
    ['a file at the target', { '.agents/skills/pdf': '' }, ['wrong-kind']],
    ['a file above the target', { '.agents': '' }, ['wrong-kind']],
    ['a link above the target', { '.agents': { link: 'docs' }, 'docs/': '' }, ['unsafe-link']],
    ['a linked skill', { '.claude/skills/x': { link: '../../docs' }, ...below('docs', PDF) }, ['ready', 'unsafe-link']],
    ['a dangling link', { '.claude/skills/x': { link: 'gone' } }, ['ready', 'link-broken']],
    [
      'a link to a neutral skill',
      { '.claude/skills/x': { link: '../../.agents/skills/x' }, '.agents/skills/x/SKILL.md': skillFile('x') },
      ['ready'],
    ],
    ['a skill that does not load', { '.claude/skills/x/SKILL.md': 'Steps.' }, ['ready', 'bundle-invalid']],
    ['a name that is a path', { '.claude/skills/x/SKILL.md': skillFile('../../x') }, ['ready', 'name-unsafe']],
  ])('meet %s as data', (_, tree, codes) => {
    const { plan } = migrating({ ...below('.claude/skills/pdf', PDF), ...tree });
    expect(plan().actions.map(({ code }) => code)).toEqual(codes);
  });

  test('of the user are not copied into the workspace, even from an edited audit', () => {
    const { homes, plan } = migrating({});
    writeTree(homes.userDirectory, below('.claude/skills/pdf', PDF));
    const audit = auditAgentConfiguration(homes);
    const migrationOpportunities = audit.vendorAssets.map((asset) => ({ ...asset, target: '.agents/skills' }));
    expect(migrationOpportunities).toHaveLength(1);
    expect(plan().actions).toEqual([]);
    expect(planAgentConfigurationMigration({ ...audit, migrationOpportunities }).actions).toEqual([]);
  });
});

test('what .aiignore covers reaches neither the plan nor the neutral paths', () => {
  const { workspace, plan, apply } = migrating({
    '.aiignore': 'CLAUDE.md\n/.cursor/rules/b.mdc\n/.claude/skills/pdf/key\n/.claude/skills/private/',
    'CLAUDE.md': 'SECRET',
    '.cursor/rules/a.mdc': 'Public.',
    '.cursor/rules/b.mdc': 'SECRET',
    '.claude/skills/private/SKILL.md': skillFile('private'),
    ...below('.claude/skills/pdf', { ...PDF, key: 'SECRET' }),
  });
  expect(plan().actions).toMatchObject([{ leftOut: [{ path: 'key', reason: 'ignored' }] }, { target: 'AGENTS.md' }]);
  expect(JSON.stringify(plan())).not.toContain('SECRET');
  apply();
  expect(skillTreeOf(join(workspace, '.agents/skills/pdf'))).toEqual(PDF);
});

describe('requests', () => {
  const requests = ['AGENTS.md', '.agents/', '.agents/skills', '.aiignore'].map((target) => ({ target }));

  test('create what is missing and leave what is there', () => {
    const { plan, apply, read } = migrating({ 'AGENTS.md': 'Ours.', 'CLAUDE.md': 'Theirs.' });
    const options = {
      includeAuditOpportunities: false,
      requests: [...requests, { target: '.agents/AGENTS.md', content: 'Given.' }],
    };
    expect(
      apply(plan(options))
        .applied.map(({ target }) => target)
        .sort(),
    ).toEqual(['.agents', '.agents/AGENTS.md', '.agents/skills', '.aiignore']);
    expect([read('AGENTS.md'), read('.agents/AGENTS.md')]).toEqual(['Ours.', 'Given.']);
    expect(apply(plan(options))).toMatchObject({ success: true, changed: false });
  });

  test('for AGENTS.md come before the merged instructions', () => {
    const { plan } = migrating({ 'CLAUDE.md': 'Theirs.' });
    expect(plan({ requests: [{ target: 'AGENTS.md', content: '# Ours\n' }] }).actions).toMatchObject([
      { content: expect.stringMatching(/^# Ours\n.*Theirs/s) },
    ]);
  });

  test.each([
    '../AGENTS.md',
    '/etc/AGENTS.md',
    'package.json',
    '.agents/skills/../../x',
    '.agents/plugins/x/hooks.json',
    '.agents/skills',
    '',
  ])('for a file at "%s" are blocked', (target) => {
    expect(migrating({}).plan({ requests: [{ target, content: 'x' }] }).actions).toMatchObject([
      { status: 'blocked', code: 'outside-boundary' },
    ]);
  });
});

test("a skill is not copied without Codex's switch", () => {
  const skill = below('.claude/skills/pdf', { ...PDF, 'agents/openai.yaml': '' });
  expect(summary(migrating({ ...skill, '.aiignore': '*.yaml' }).plan())).toEqual(['path-ignored .agents/skills/pdf']);
});
