import { chmodSync, lchownSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createTree, skillFile, type Tree } from '#testing';
import type { InstalledSkill, SkillValidation } from '../../index.ts';
import { inProcesses, treeOf } from '../publication/processes.fixture.ts';

/** Permissions do not bind root, so under root the calls run as "nobody". */
const uid = process.getuid?.() === 0 ? 65534 : undefined;

function setting(tree: Tree, modes: Record<string, number>) {
  const workspace = createTree({ 'new/SKILL.md': skillFile('a'), ...tree });
  const paths = ['', ...readdirSync(workspace, { recursive: true, encoding: 'utf8' })];
  if (uid) for (const path of paths) lchownSync(join(workspace, path), uid, -1);
  for (const [path, mode] of Object.entries(modes)) chmodSync(join(workspace, path), mode);
  onTestFinished(() => unlock(workspace));
  return { workspace, targetRoot: join(workspace, 'root') };
}

function unlock(folder: string) {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) unlock(join(folder, entry.name));
  }
}

async function asUser<Result>(call: Parameters<typeof inProcesses>[0]['call'], ...args: unknown[]) {
  return (await inProcesses<Result>({ call, args, uid }))[0];
}

describe('for an ordinary user', () => {
  test('a skill with a read-only folder is removed whole', async () => {
    const options = setting({ 'root/a/SKILL.md': skillFile('a'), 'root/a/data/x': '' }, { 'root/a/data': 0o555 });
    expect(await asUser('removeInstalledSkill', 'a', { ...options, force: true })).toHaveProperty('result');
    expect(readdirSync(options.targetRoot)).toEqual([]);
  });

  test('a read-only skill is replaced, and kept as a backup', async () => {
    const options = setting({ 'root/a/SKILL.md': 'Mine.' }, { 'root/a': 0o555 });
    const outcome = await asUser<InstalledSkill>('installSkillBundle', './new', { ...options, replaceExisting: true });
    expect(treeOf(outcome?.result?.backup ?? '')).toEqual({ 'SKILL.md': 'Mine.' });
  });

  test('a root that cannot be written is an error with a stable code', async () => {
    const options = setting({ 'root/': '' }, { root: 0o555 });
    expect(await asUser('installSkillBundle', './new', options)).toEqual({ code: 'file-system-error' });
  });

  test("a skill is left out when Codex's switch is out of reach", async () => {
    const { workspace } = setting(
      { 'a/SKILL.md': skillFile('a'), 'a/agents/openai.yaml': '', 'home/': '' },
      { 'a/agents': 0, home: 0 },
    );
    const options = { workspace, userDirectory: join(workspace, 'home/me'), userSkills: false, files: ['a'] };
    const outcome = await asUser<SkillValidation>('loadCatalog', options);
    expect(outcome?.result).toMatchObject({ skills: [], diagnostics: [{ code: 'restriction-unreadable' }] });
  });
});
