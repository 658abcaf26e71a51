import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createTree, skillFile, writeTree } from '#testing';
import {
  auditAgentConfiguration,
  executeAgentConfigurationMigration,
  exportWorkspaceDraft,
  type InstalledSkill,
  installSkillBundle,
  loadCatalog,
  type MigrationResult,
  planAgentConfigurationMigration,
  verifyInstalledSkills,
} from '../../index.ts';
import { below, inProcesses, killAtEachStep, skillTreeOf, treeOf } from './processes.fixture.ts';

const version = (text: string) => ({ 'SKILL.md': skillFile('pdf', { body: text }), [`scripts/${text}.sh`]: text });
const OLD = version('old');
const NEW = version('new');

function project() {
  const workspace = createTree({ ...below('old', OLD), ...below('new', NEW) });
  const root = join(workspace, '.agents/skills');
  const options = { workspace, userDirectory: createTree(), scope: 'workspace' } as const;
  const skill = () => (existsSync(join(root, 'pdf')) ? skillTreeOf(join(root, 'pdf')) : undefined);

  /** Checks what a reader sees right after a kill, and what the next call makes of it. */
  async function expectWhole(allowed: unknown[]) {
    expect([undefined, ...allowed]).toContainEqual(skill());
    const catalog = loadCatalog({ ...options, recursive: true, ignoreDirs: [] });
    expect(catalog.skills.map(({ directory }) => directory)).toEqual(skill() ? [join(root, 'pdf')] : []);
    expect(catalog.diagnostics).toEqual([]);
    expect(await verifyInstalledSkills(options)).toMatchObject({ valid: true });
    expect(allowed).toContainEqual(skill());
    const left = existsSync(root) ? readdirSync(root) : [];
    expect(left.filter((name) => name !== 'pdf' && name !== '.skillbelt-backups')).toEqual([]);
  }
  return { workspace, root, options, skill, expectWhole };
}

describe('a process killed at any step', { timeout: 240_000 }, () => {
  test('of an install leaves the whole skill or none', async () => {
    const kills = await killAtEachStep(async () => {
      const { options, expectWhole } = project();
      return { call: 'installSkillBundle', args: ['./new', options], afterKill: () => expectWhole([undefined, NEW]) };
    });
    expect(kills).toBeGreaterThan(5);
  });

  test('of a replacement leaves the old skill or the new, and the audit shows one that is set aside', async () => {
    let gaps = 0;
    await killAtEachStep(async () => {
      const { options, skill, expectWhole } = project();
      await installSkillBundle('./old', options);
      async function afterKill() {
        if (!skill()) {
          gaps++;
          expect(auditAgentConfiguration(options).findings).toMatchObject([{ code: 'change-unfinished' }]);
        }
        await expectWhole([OLD, NEW]);
      }
      return { call: 'installSkillBundle', args: ['./new', { ...options, replaceExisting: true }], afterKill };
    });
    expect(gaps).toBe(1);
  });

  test('of an update leaves the old skill or the new, with the files that no draft holds', async () => {
    const secret = { '.env': 'KEY=1' };
    const kills = await killAtEachStep(async () => {
      const { root, options, expectWhole } = project();
      writeTree(join(root, 'pdf'), { ...OLD, ...secret });
      const { digest } = await exportWorkspaceDraft('pdf', 'draft', options);
      const afterKill = () => expectWhole([OLD, NEW].map((files) => ({ ...files, ...secret })));
      return { call: 'updateWorkspace', args: ['pdf', 'new', digest, options], afterKill };
    });
    expect(kills).toBeGreaterThan(8);
  });

  test('of a removal leaves the whole skill or none', async () => {
    const kills = await killAtEachStep(async () => {
      const { options, expectWhole } = project();
      await installSkillBundle('./old', options);
      return { call: 'removeInstalledSkill', args: ['pdf', options], afterKill: () => expectWhole([undefined, OLD]) };
    });
    expect(kills).toBeGreaterThan(3);
  });

  test('of a migration loses nothing, and the same plan then completes it', async () => {
    const kills = await killAtEachStep(async () => {
      const { workspace, root, options, skill } = project();
      writeTree(workspace, {
        'AGENTS.md': 'Ours.\n',
        'CLAUDE.md': 'Theirs.\n',
        ...below('.claude/skills/pdf', NEW),
        ...below('.agents/skills/pdf', OLD),
      });
      const plan = planAgentConfigurationMigration(auditAgentConfiguration(options), { replaceExisting: true });
      const merged = plan.actions.at(-1)?.content;
      async function afterKill() {
        expect(['Ours.\n', merged]).toContain(treeOf(workspace)['AGENTS.md']);
        expect(executeAgentConfigurationMigration(plan, { dryRun: false }).failed).toEqual([]);
        expect(skill()).toEqual(NEW);
        expect(treeOf(join(root, '.skillbelt-backups'))).toEqual(below('pdf', OLD));
        expect(treeOf(workspace)).toMatchObject({ 'AGENTS.md': merged, 'AGENTS.md.skillbelt-backup': 'Ours.\n' });
        expect(Object.keys(treeOf(workspace)).filter((path) => /staging|previous|trash|lock/.test(path))).toEqual([]);
      }
      return { call: 'executeAgentConfigurationMigration', args: [plan, { dryRun: false }], afterKill };
    });
    expect(kills).toBeGreaterThan(15);
  });
});

describe('of processes that run at once', () => {
  const rivals = ['a', 'b', 'c', 'd'];
  const withRivals = () => {
    const setting = project();
    for (const rival of rivals) writeTree(join(setting.workspace, rival), version(rival));
    return setting;
  };

  test('one installs, and the others are told that the name exists', async () => {
    const { options, expectWhole } = withRivals();
    const outcomes = await inProcesses(
      ...rivals.map((rival) => ({ call: 'installSkillBundle' as const, args: [`./${rival}`, options] })),
    );
    expect(outcomes.map((outcome) => outcome?.code).sort()).toEqual([...Array(3).fill('skill-exists'), undefined]);
    await expectWhole(rivals.filter((_, index) => outcomes[index]?.result).map(version));
  });

  test('each replaces in turn, and one whole skill remains', async () => {
    const { options, expectWhole } = withRivals();
    const replacing = { ...options, replaceExisting: true };
    const outcomes = await inProcesses<InstalledSkill>(
      ...rivals.map((rival) => ({ call: 'installSkillBundle' as const, args: [`./${rival}`, replacing] })),
    );
    expect(outcomes.map((outcome) => outcome?.result?.replaced).sort()).toEqual([false, true, true, true]);
    await expectWhole(rivals.map(version));
  });

  test('one updates, and the others are told that the skill has changed', async () => {
    const { options, expectWhole } = withRivals();
    const { digest } = await installSkillBundle('./old', options);
    const outcomes = await inProcesses(
      ...rivals.map((rival) => ({ call: 'updateWorkspace' as const, args: ['pdf', rival, digest, options] })),
    );
    expect(outcomes.map((outcome) => outcome?.code).sort()).toEqual([...Array(3).fill('skill-changed'), undefined]);
    await expectWhole(rivals.filter((_, index) => outcomes[index]?.result).map(version));
  });

  test('one applies each action of a migration, and the other skips it', async () => {
    const { workspace, options, expectWhole } = project();
    writeTree(workspace, { 'CLAUDE.md': 'Be brief.', ...below('.claude/skills/pdf', NEW) });
    const plan = planAgentConfigurationMigration(auditAgentConfiguration(options));
    const call = { call: 'executeAgentConfigurationMigration' as const, args: [plan, { dryRun: false }] };
    const results = (await inProcesses<MigrationResult>(call, call)).map((outcome) => outcome?.result);
    expect(results.map((result) => result?.failed)).toEqual([[], []]);
    expect(results.flatMap((result) => result?.applied)).toHaveLength(2);
    await expectWhole([NEW]);
  });
});

test('an edit that lands during an update is kept, and the update is reported as unconfirmed', async () => {
  const { root, options, skill } = project();
  const { digest, directory } = await installSkillBundle('./old', options);
  const [outcome] = await inProcesses({
    call: 'updateWorkspace',
    args: ['pdf', 'new', digest, options],
    editWhenMoving: directory,
  });
  expect(outcome).toEqual({ code: 'publication-unconfirmed' });
  expect(skill()).toEqual(NEW);
  expect(skillTreeOf(join(root, '.skillbelt-backups/pdf'))).toEqual({ ...OLD, 'late.md': 'A late edit.' });
});
