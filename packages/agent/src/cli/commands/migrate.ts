import { join } from 'node:path';
import {
  auditAgentConfiguration,
  executeAgentConfigurationMigration,
  type MigrationAction,
  type MigrationPlan,
  type MigrationResult,
  planAgentConfigurationMigration,
} from '@skillbelt/discovery';
import { readTextFile } from '@skillbelt/discovery/internal';
import { SkillbeltError } from '@skillbelt/policy';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { expandHome } from '@skillbelt/policy/internal/paths';
import type { Command } from 'commander';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { readTypedFile } from '../../config/read-typed-file.ts';
import { type CommonFlags, repeated, typedPath, withCommonFlags } from '../flags.ts';
import { printDiagnostics, shortPath } from '../print-diagnostics.ts';
import { printLeftOut } from '../print-left-out.ts';
import { counted, print, printJson } from '../terminal.ts';

interface MigrateFlags extends CommonFlags {
  apply?: boolean;
  replace?: boolean;
  init?: boolean;
  plan?: string;
}

const MAX_READ_BYTES = 256 * 1024 * 1024;
const INIT_REQUESTS = ['AGENTS.md', '.agents/skills', '.aiignore'].map((target) => ({ target }));
const DIFF_COLOURS: Record<string, 'green' | 'red' | 'cyan'> = { '+': 'green', '-': 'red', '@': 'cyan' };

export function define(command: Command): void {
  withCommonFlags(command)
    .argument('[paths...]', 'the vendor files and folders to take (default: all)', repeated(typedPath))
    .option('--apply', 'write the changes')
    .option('--replace', 'replace targets that differ, and keep a backup')
    .option('--init', 'also create AGENTS.md, .agents/skills and .aiignore where they are missing')
    .addOption(
      command
        .createOption('--plan <file>', 'use a plan saved from --json')
        .argParser(typedPath)
        .conflicts(['replace', 'init']),
    )
    .action(migrate);
}

function migrate(paths: string[], flags: MigrateFlags): void {
  const plan = flags.plan ? readPlan(flags.plan, paths) : makePlan(paths, flags);
  const result = executeAgentConfigurationMigration(plan, { dryRun: !flags.apply, workspace: flags.workspace });
  if (!result.success) process.exitCode = 1;
  if (flags.json) printJson(flags.apply || flags.plan ? result : plan);
  else printResult(plan, result);
}

function printResult(plan: MigrationPlan, result: MigrationResult): void {
  const actions = new Map(plan.actions.map((action) => [action.id, action]));
  const changes = [...result.applied, ...result.skipped.filter(({ code }) => code === 'dry-run')];
  for (const { id, message, backup } of changes) {
    const action = actions.get(id);
    print(message, 'bold');
    if (action && result.dryRun) printDiff(plan.workspace, action);
    printLeftOut(action?.leftOut ?? []);
    if (backup) print(`  backup: ${shortPath(backup)}`, 'yellow');
  }
  for (const { code, message } of result.failed) print(`failed ${code}: ${message}`, 'red');
  printDiagnostics(plan.diagnostics ?? []);

  const current = result.skipped.filter(({ code }) => code === 'up-to-date').length;
  print(
    `${counted(changes.length, 'change')} ${result.dryRun ? 'planned' : 'made'}, ${current} up to date, ${result.failed.length} failed.`,
  );
  if (result.dryRun && changes.length > 0) print('Nothing is written. To make these changes, add --apply.');
}

function makePlan(paths: string[], { workspace, replace, init }: MigrateFlags): MigrationPlan {
  return planAgentConfigurationMigration(auditAgentConfiguration({ workspace, sourceMode: 'replace' }), {
    opportunityPaths: paths.length > 0 ? paths : undefined,
    requests: init ? INIT_REQUESTS : [],
    replaceExisting: replace,
  });
}

/** The plan's shape is checked when it is executed. */
function readPlan(file: string, paths: string[]): MigrationPlan {
  if (paths.length > 0) throw new SkillbeltError('invalid-option', 'Give either paths or --plan.');
  try {
    return JSON.parse(readTypedFile(expandHome(file), MAX_READ_BYTES));
  } catch (cause) {
    throw new SkillbeltError('plan-invalid', `${file} cannot be read as a plan: ${errorMessage(cause)}`, { cause });
  }
}

function printDiff(workspace: string, { operation, target, content }: MigrationAction): void {
  if (content === undefined) return;
  const replaces = operation === 'replace-file';
  const old = replaces ? readTextFile(join(workspace, target), MAX_READ_BYTES) : '';
  const patch = createTwoFilesPatch(
    replaces ? `a/${target}` : '/dev/null',
    `b/${target}`,
    old,
    content,
    undefined,
    undefined,
    { headerOptions: FILE_HEADERS_ONLY },
  );
  for (const line of patch.split(/\r?\n/)) print(line, DIFF_COLOURS[line.charAt(0)]);
}
