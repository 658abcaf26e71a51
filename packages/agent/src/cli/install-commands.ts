import { type Command, Option } from 'commander';
import { type CommonFlags, repeated, typedPath, withCatalogFlags, withCommonFlags } from './flags.ts';

/** The flags of a command that works in one folder of installed skills. */
export interface RootFlags extends CommonFlags {
  scope?: 'user' | 'workspace';
  targetRoot?: string;
}

function withRootFlags(command: Command, usual: string): Command {
  const scope = new Option('--scope <scope>', `whose .agents/skills (default: ${usual})`).choices([
    'user',
    'workspace',
  ]);
  return withCommonFlags(command)
    .addOption(scope.conflicts('targetRoot'))
    .option('--target-root <dir>', 'another folder of skills', typedPath);
}

/** Adds `install`, `remove`, `verify`, `audit` and `migrate`. */
export function addInstallCommands(program: Command): void {
  withRootFlags(program.command('install <folder-or-name>'), 'user')
    .description("copy a skill from a local folder, or by name from another tool's skills")
    .option('--replace', 'replace a skill of the same name')
    .option('--from <dir>', 'look for a name in this folder (repeatable)', repeated(typedPath))
    .option('--strict', 'enforce the Agent Skills specification')
    .action(async (source, flags) => (await import('./commands/install.ts')).install(source, flags));
  withRootFlags(program.command('remove <name>'), 'user')
    .description('delete an installed skill that is unchanged')
    .option('--force', 'delete it even if it was edited, or not installed by Skillbelt')
    .action(async (name, flags) => (await import('./commands/remove.ts')).remove(name, flags));
  withRootFlags(program.command('verify [names...]'), 'both')
    .description('report changes to installed skills, and exit with 1 on any')
    .action(async (names, flags) => (await import('./commands/verify.ts')).verify(names, flags));
  withCatalogFlags(program.command('audit'))
    .description("report instructions, skills, .aiignore and other tools' files, and exit with 1 on errors")
    .option('--working-directory <dir>', 'the deepest folder whose AGENTS.md applies', typedPath)
    .action(async (flags) => (await import('./commands/audit.ts')).audit(flags));
  withCommonFlags(program.command('migrate'))
    .argument('[paths...]', 'the vendor files and folders to take (default: all)', repeated(typedPath))
    .description("show how other tools' files would be copied to AGENTS.md and .agents/skills")
    .option('--apply', 'write the changes')
    .option('--replace', 'replace targets that differ, and keep a backup')
    .option('--init', 'also create AGENTS.md, .agents/skills and .aiignore where they are missing')
    .addOption(
      new Option('--plan <file>', 'use a plan saved from --json').argParser(typedPath).conflicts(['replace', 'init']),
    )
    .action(async (paths, flags) => (await import('./commands/migrate.ts')).migrate(paths, flags));
}
