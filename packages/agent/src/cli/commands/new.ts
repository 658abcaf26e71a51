import { join } from 'node:path';
import { createSkill } from '@skillbelt/discovery';
import type { Command } from 'commander';
import { shortPath } from '../print-diagnostics.ts';
import { type RootFlags, withRootFlags } from '../root-flags.ts';
import { print, printJson } from '../terminal.ts';

export function define(command: Command): void {
  withRootFlags(command, 'workspace')
    .argument('<name>', 'lower-case letters, digits and hyphens, such as meeting-notes')
    .option('-d, --description <text>', 'what the skill does, and when to use it')
    .action(create);
}

async function create(name: string, flags: RootFlags & { description?: string }): Promise<void> {
  const { workspace, userDirectory, scope, targetRoot, description } = flags;
  const created = await createSkill(name, { workspace, userDirectory, scope, targetRoot, description });
  if (flags.json) return printJson(created);
  for (const file of created.files) print(`Created ${shortPath(join(created.directory, file))}`, 'green');
  print(
    `Write the description, the instructions and some requests. Then run: skillbelt test ${shortPath(created.directory)}`,
  );
}
