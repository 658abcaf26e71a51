import { addSkills } from '@skillbelt/discovery';
import type { Command } from 'commander';
import { shortPath } from '../print-diagnostics.ts';
import { noteRemarks, printReviews } from '../remote/print-review.ts';
import { askToGoOn, askWhichToAdd, requireTerminal } from '../remote/questions.ts';
import { fetchOptions, type SourceFlags, typedSource, withSourceFlags } from '../remote/source-flags.ts';
import { counted, oneLine, print, printJson } from '../terminal.ts';

interface AddFlags extends SourceFlags {
  agent?: string[];
  force?: boolean;
  yes?: boolean;
}

export function define(command: Command): void {
  withSourceFlags(command)
    .option('-a, --agent <names...>', "link each skill into these tools' folders, such as claude-code")
    .option('--force', 'replace a folder that was edited or came from elsewhere, and keep edits as a backup')
    .option('-y, --yes', 'do not ask; with no --skill or --plugin, add every skill')
    .action(add);
}

async function add(source: string, flags: AddFlags): Promise<void> {
  if (!flags.yes) requireTerminal(flags, 'See what it holds with: skillbelt review SOURCE. To add it, give --yes.');
  const result = await addSkills(typedSource(source, flags), {
    ...fetchOptions(flags),
    skills: flags.skill,
    plugins: flags.plugin,
    agents: flags.agent,
    force: flags.force,
    ...(!flags.yes && {
      choose: askWhichToAdd,
      confirm(reviews) {
        printReviews(reviews);
        return askToGoOn(reviews.length === 1 ? `Add this ${reviews[0]?.kind}?` : `Add these ${reviews.length}?`);
      },
    }),
  });
  if (flags.json) return printJson(result);
  for (const { kind, name, directory, files, secrets, skipped, backup } of result.added) {
    print(oneLine(`Added ${name} in ${shortPath(directory)}: ${counted(files.length, 'file')}.`), 'green');
    for (const path of secrets) print(`  ${oneLine(path)} looks like a secret. Check it before you commit.`, 'yellow');
    for (const { path, reason } of skipped) print(`  left out: ${oneLine(path)} (${reason})`, 'yellow');
    if (backup) print(`  The folder that was there is kept in ${shortPath(backup)}.`, 'yellow');
    if (kind === 'plugin') print(`  Use it with --plugin ${oneLine(name)}`);
  }
  if (result.added.length === 0) {
    print('Nothing was added.');
    process.exitCode = 1;
  }
  const isUnasked = flags.yes && !flags.skill && !flags.plugin;
  noteRemarks({ ...result, otherPlugins: isUnasked ? result.otherPlugins : [] });
}
