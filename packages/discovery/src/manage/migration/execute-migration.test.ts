import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTree, skillFile, type Tree, writeTree } from '#testing';
import {
  auditAgentConfiguration,
  executeAgentConfigurationMigration,
  type MigrationAction,
  type MigrationPlan,
  planAgentConfigurationMigration,
} from '../../index.ts';
import { below, treeOf } from '../publication/processes.fixture.ts';
import { migrating } from './migration.fixture.ts';
import { actionId } from './plan-format.ts';

const PDF = { 'SKILL.md': skillFile('pdf') };
const VENDORS = { 'CLAUDE.md': 'Use tabs.', ...below('.claude/skills/pdf', PDF) };

test.each([undefined, { dryRun: true }, { dryRun: undefined }, { dryRun: 0 as never }])(
  'with %j it is a dry run',
  (options) => {
    const { workspace, plan } = migrating(VENDORS);
    const result = executeAgentConfigurationMigration(plan(), options);
    expect(result).toMatchObject({
      dryRun: true,
      success: true,
      changed: false,
      skipped: [{ code: 'dry-run' }, { code: 'dry-run' }],
    });
    expect(readdirSync(workspace).sort()).toEqual(['.claude', 'CLAUDE.md']);
  },
);

test('a stored plan applies once, and touches nothing when it runs again', () => {
  const { workspace, plan, apply } = migrating({ ...VENDORS, 'AGENTS.md': 'Ours.' });
  const stored = JSON.stringify(plan({ replaceExisting: true }));
  expect(apply(JSON.parse(stored)).applied).toHaveLength(2);
  const state = () => [
    treeOf(workspace),
    ['.', '.agents/skills', 'AGENTS.md'].map((path) => statSync(join(workspace, path)).mtimeMs),
  ];
  const before = state();
  expect(apply(JSON.parse(stored))).toMatchObject({
    success: true,
    changed: false,
    skipped: [{ code: 'up-to-date' }, { code: 'up-to-date' }],
  });
  expect(state()).toEqual(before);
});

test.each<[string, Tree, string, string]>([
  ['an instruction file changed', { 'CLAUDE.md': 'Use spaces.' }, 'source-changed', 'AGENTS.md'],
  ['a skill gained a file', { '.claude/skills/pdf/run.sh': '' }, 'source-changed', '.agents/skills/pdf'],
  ['AGENTS.md appeared', { 'AGENTS.md': 'Mine.' }, 'target-changed', 'AGENTS.md'],
  ['the skill appeared', { '.agents/skills/pdf/notes': '' }, 'target-changed', '.agents/skills/pdf'],
  ['the target became a dangling link', { 'AGENTS.md': { link: 'other' } }, 'unsafe-link', 'AGENTS.md'],
  ['a source became ignored', { '.aiignore': 'CLAUDE.md' }, 'path-ignored', 'AGENTS.md'],
])('when %s since planning, that action fails and the other applies', (_, change, code, target) => {
  const { workspace, plan, apply } = migrating(VENDORS);
  const planned = plan();
  writeTree(workspace, change);
  expect(apply(planned)).toMatchObject({ success: false, failed: [{ code, target }], applied: [{}], skipped: [] });
  expect(treeOf(workspace)).toMatchObject(change);
});

test('a planned replacement fails when its target has been edited since', () => {
  const { workspace, plan, apply, read } = migrating({ 'CLAUDE.md': 'Theirs.', 'AGENTS.md': 'Ours.' });
  const planned = plan({ replaceExisting: true });
  writeTree(workspace, { 'AGENTS.md': 'Edited.' });
  expect(apply(planned).failed).toMatchObject([{ code: 'target-changed' }]);
  expect(read('AGENTS.md')).toBe('Edited.');
});

test('links that appear after planning are not followed', () => {
  const outside = createTree({ 'CLAUDE.md': VENDORS['CLAUDE.md'], 'skills/.skillbelt-trash-x/kept': '' });
  const { workspace, plan, apply } = migrating(VENDORS);
  const [planned, before] = [plan(), treeOf(outside)];
  rmSync(join(workspace, 'CLAUDE.md'));
  writeTree(workspace, { '.agents': { link: outside }, 'CLAUDE.md': { link: join(outside, 'CLAUDE.md') } });
  expect(apply(planned).failed).toMatchObject([{ code: 'unsafe-link' }, { code: 'unsafe-link' }]);
  expect(treeOf(outside)).toEqual(before);
});

test.each<[Partial<MigrationAction>, string]>([
  [{ content: 'Other.' }, 'plan-edited'],
  [{ target: '.aiignore' }, 'plan-edited'],
  [{ sources: [] }, 'plan-edited'],
  [{ target: '../AGENTS.md' }, 'outside-boundary'],
  [{ target: 'CLAUDE.md', operation: 'replace-file' }, 'outside-boundary'],
])('an action edited to %j fails', (edit, code) => {
  const { workspace, plan, apply } = migrating({ 'CLAUDE.md': 'Theirs.' });
  const planned = plan();
  Object.assign(planned.actions[0] ?? {}, edit);
  expect(apply(planned).failed).toMatchObject([{ code }]);
  expect(readdirSync(workspace)).toEqual(['CLAUDE.md']);
});

test('a plan may lose actions, but not move to another workspace', () => {
  const { plan, apply } = migrating(VENDORS);
  const other = createTree(VENDORS);
  expect(apply({ ...plan(), workspace: other }).failed).toMatchObject([
    { code: 'plan-edited' },
    { code: 'plan-edited' },
  ]);
  expect(() => executeAgentConfigurationMigration(plan(), { workspace: other })).toThrow(
    expect.objectContaining({ code: 'plan-workspace-mismatch' }),
  );
  expect(apply({ ...plan(), actions: plan().actions.slice(1) }).applied).toMatchObject([{ target: 'AGENTS.md' }]);
});

test.each([
  [{ version: 2 }, 'plan-version-unknown', 'version 2'],
  [{ actions: [{ id: 'a' }] }, 'plan-invalid', 'actions.0.operation'],
  [{ workspace: '.' }, 'plan-invalid', 'absolute'],
])('a plan with %j is a clear error', (edit, code, words) => {
  const { plan, apply } = migrating({});
  expect(() => apply({ ...plan(), ...edit } as MigrationPlan)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(words) }),
  );
});

test('no edit of a stored plan, even with fresh ids, loses a file or copies or writes outside the boundary', async () => {
  const piece = fc.constantFrom(
    '..',
    '.',
    '',
    '.agents',
    'skills',
    '.agents/skills',
    '.claude/skills',
    'pdf',
    'private',
    'out',
    'AGENTS.md',
    'CLAUDE.md',
    '..\\out',
    '\0',
  );
  const path = fc.array(piece, { minLength: 1, maxLength: 4 }).map((parts) => parts.join('/'));
  const edit = fc.oneof(
    fc.tuple(
      fc.constant('source'),
      fc.constantFrom('private', '../out', '.claude/skills/../../private', '.claude/skills/out'),
    ),
    { weight: 3, arbitrary: fc.tuple(fc.constantFrom('target', 'source'), path) },
    fc.tuple(
      fc.constant('operation'),
      fc.constantFrom('create-directory', 'write-file', 'replace-file', 'copy-skill', 'replace-skill'),
    ),
    fc.tuple(
      fc.constantFrom('id', 'status', 'sources', 'before', 'after', 'content', 'version', 'actions'),
      fc.option(fc.jsonValue({ maxDepth: 2 }), { nil: undefined }),
    ),
  );
  // The skills out of bounds have the planned one's digest, so only the boundary keeps them from being copied.
  const tree = {
    ...below('ws', {
      ...VENDORS,
      'AGENTS.md': 'Ours.',
      ...below('private', PDF),
      '.agents/skills/pdf/mine': 'Mine.',
      '.agents/skills/out': { link: '../../../out' },
      '.claude/skills/out': { link: '../../../out' },
    }),
    ...below('out', PDF),
  };

  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(2), edit), { minLength: 1, maxLength: 3 }), (edits) => {
      const root = createTree(tree);
      const workspace = join(root, 'ws');
      const plan = planAgentConfigurationMigration(auditAgentConfiguration({ workspace, userDirectory: workspace }), {
        replaceExisting: true,
      });
      const actions = plan.actions.filter(({ status }) => status === 'ready');
      for (const [index, [key, value]] of edits) {
        const action = actions[index % 2] as MigrationAction;
        if (key !== 'source') Reflect.set(key === 'version' || key === 'actions' ? plan : action, key, value);
        else if (action.sources?.[0]?.path) action.sources[0].path = String(value);
        if (key !== 'id' && action.sources?.[0]?.path !== undefined) action.id = actionId(workspace, action);
      }
      try {
        const { applied, skipped, failed } = executeAgentConfigurationMigration(JSON.parse(JSON.stringify(plan)), {
          dryRun: false,
        });
        expect(applied.length + skipped.length + failed.length).toBe(plan.actions.length);
      } catch (error) {
        if (!(error instanceof SkillbeltError && error.code.startsWith('plan-'))) throw error;
      }

      const after = treeOf(root);
      const elsewhere = (files: Tree) =>
        Object.entries(files).filter(([path]) => !/^ws\/(AGENTS\.md|\.agents\/(AGENTS\.md|skills\/))/.test(path));
      expect(elsewhere(after).sort()).toEqual(elsewhere(tree).sort());
      expect(Object.values(after)).toEqual(expect.arrayContaining(['Ours.', 'Mine.']));
      for (const [path, text] of Object.entries(after)) {
        if (path.endsWith('install.json'))
          expect(JSON.parse(String(text)).source).toMatch(/^\.claude\/skills[/.]*pdf[/.]*$/);
      }
      rmSync(root, { recursive: true });
    }),
  );
});
