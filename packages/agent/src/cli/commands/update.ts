import { type PackageUpdate, updateSkills } from '@skillbelt/discovery';
import type { Command } from 'commander';
import { type CommonFlags, withCommonFlags } from '../flags.ts';
import { shortPath } from '../print-diagnostics.ts';
import { reportProblems } from '../remote/print-review.ts';
import { patchOf, printUpdates } from '../remote/print-updates.ts';
import { askToGoOn, requireTerminal } from '../remote/questions.ts';
import { fetchOptions } from '../remote/source-flags.ts';
import { counted, oneLine, print, printJson } from '../terminal.ts';

interface UpdateFlags extends CommonFlags {
  check?: boolean;
  force?: boolean;
  yes?: boolean;
}

export function define(command: Command): void {
  withCommonFlags(command)
    .argument('[names...]')
    .option('--check', 'change nothing, and exit with 1 if there is an update')
    .option('--force', 'also update a skill that was edited, and keep the edited folder as a backup')
    .option('-y, --yes', 'do not ask')
    .action(update);
}

async function update(names: string[], flags: UpdateFlags): Promise<void> {
  let isShown = flags.json;
  const result = await updateSkills({
    ...fetchOptions(flags),
    names: names.length > 0 ? names : undefined,
    check: flags.check,
    force: flags.force,
    confirm(updates) {
      if (!isShown) printUpdates(updates);
      isShown = true;
      if (flags.yes) return true;
      requireTerminal(flags, 'To update, give --yes.');
      return askToGoOn(`Apply ${counted(updates.filter(({ edited }) => !edited || flags.force).length, 'update')}?`);
    },
  });
  const { updates, current, failed } = result;
  if (failed.length > 0 || updates.some(({ applied }) => !applied)) process.exitCode = 1;
  if (flags.json) return printJson({ ...result, updates: updates.map(withPatches) });
  if (!isShown) printUpdates(updates);
  for (const { name, applied, edited, backup } of updates) {
    if (applied) print(oneLine(`Updated ${name}.`), 'green');
    else if (edited) {
      print(oneLine(`${name} has local edits, so it stays as it is. --force updates it and keeps a backup.`), 'yellow');
    }
    if (backup) print(`  The folder that was there is kept in ${shortPath(backup)}.`, 'yellow');
  }
  reportProblems(failed);
  const done = updates.filter(({ applied }) => applied).length;
  print(
    `${done} updated, ${updates.length - done} not updated, ${current.length} up to date, ${failed.length} failed.`,
  );
}

function withPatches(update: PackageUpdate): object {
  const changes = update.changes.map((each) => ({
    path: each.path,
    change: each.change,
    patch: patchOf(update.name, each),
  }));
  return { ...update, changes };
}
