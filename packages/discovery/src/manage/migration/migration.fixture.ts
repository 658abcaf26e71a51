import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTree, type Tree } from '#testing';
import {
  auditAgentConfiguration,
  executeAgentConfigurationMigration,
  type MigrationPlan,
  type PlanMigrationOptions,
  planAgentConfigurationMigration,
} from '../../index.ts';

/** A workspace that holds `tree`, and the steps of migrating it. */
export function migrating(tree: Tree) {
  const workspace = createTree(tree);
  const homes = { workspace, userDirectory: createTree() };
  const plan = (options?: PlanMigrationOptions) =>
    planAgentConfigurationMigration(auditAgentConfiguration(homes), options);
  const apply = (planned = plan()) => executeAgentConfigurationMigration(planned, { dryRun: false });
  const read = (path: string) => readFileSync(join(workspace, path), 'utf8');
  return { workspace, homes, plan, apply, read };
}

/** Each action as `code target`. */
export function summary({ actions }: MigrationPlan): string[] {
  return actions.map(({ code, target }) => `${code} ${target}`);
}
