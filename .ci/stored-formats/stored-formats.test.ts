// `version-1.json` holds files as the first release wrote them. They must open, whole, in every later one, so never
// write the samples again. The index's samples are in `packages/semantic-index`.
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTree, FROM_SOURCE } from '#testing';
import { verifyInstalledSkills } from '../../packages/discovery/src/index.ts';
import { createSandboxTools } from '../../packages/sandbox-tools/src/index.ts';
import samples from './version-1.json' with { type: 'json' };

test('an install record verifies, and still shows a change', async () => {
  const targetRoot = createTree(samples.installed);
  const verify = async () => (await verifyInstalledSkills({ targetRoot })).skills;
  expect(await verify()).toMatchObject([{ status: 'changed', changes: [{ path: 'scripts/run.sh', change: 'mode' }] }]);
  chmodSync(join(targetRoot, 'notes/scripts/run.sh'), 0o755);
  expect(await verify()).toMatchObject([{ name: 'notes', status: 'unchanged' }]);
});

test.runIf(process.platform === 'linux')('a migration plan is applied', () => {
  const workspace = createTree(samples.project);
  const script = `import { executeAgentConfigurationMigration } from '${new URL('../../packages/discovery/src/index.ts', import.meta.url)}';
    executeAgentConfigurationMigration(${JSON.stringify(samples.plan)}, { dryRun: false });`;
  // A plan holds only for the workspace that it names, so the folder is mounted there.
  const mounts = ['--dev-bind', '/', '/', '--dev', '/dev', '--bind', workspace, samples.plan.workspace];
  execFileSync('bwrap', [...mounts, process.execPath, ...FROM_SOURCE, '--input-type=module', '-e', script]);
  expect(readFileSync(join(workspace, 'AGENTS.md'), 'utf8')).toContain('Use tabs.');
  expect(readFileSync(join(workspace, '.agents/skills/review/SKILL.md'), 'utf8')).toContain('name: review');
});

test("a memory folder stays the local user's, and no named user's", async () => {
  const workspace = createTree(samples.project);
  const view = (user) =>
    createSandboxTools({ workspace, memories: true, user })
      .find(({ name }) => name === 'MemoryView')
      .execute({ path: '/memories/people/ada.md' });
  expect((await view(undefined)).content).toContain('Ada likes tea.');
  expect((await view('bob')).content).not.toContain('tea');
});
