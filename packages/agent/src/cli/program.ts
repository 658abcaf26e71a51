import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { typedPath, withAgentFlags, withCatalogFlags, withToolFlags } from './flags.ts';
import { addIndexCommands } from './index-commands.ts';
import { addInstallCommands } from './install-commands.ts';
import { addPluginCommands } from './plugin-commands.ts';

/** Every command and its flags. A command's code loads only when it runs, so none pays for another's libraries. */
export function createProgram(): Command {
  const program = new Command('skillbelt')
    .description('Find, check and run Agent Skills.')
    .version(manifest.version)
    .showHelpAfterError('Add --help to see the usage.');

  program.commandsGroup('Look at skills:');
  withCatalogFlags(program.command('list'))
    .description('list the skills that load')
    .action(async (flags) => (await import('./commands/list.ts')).list(flags));
  withCatalogFlags(program.command('show <name>'))
    .description("print a skill's fields, instructions and resources")
    .action(async (name, flags) => (await import('./commands/show.ts')).show(name, flags));
  withCatalogFlags(program.command('validate'))
    .argument('[path]', 'a SKILL.md, a skill or a folder of skills (default: the catalog)', typedPath)
    .description('check skills, and exit with 1 on errors')
    .action(async (path, flags) => (await import('./commands/validate.ts')).validate(path, flags));
  withCatalogFlags(program.command('prompt'))
    .description('print the <available_skills> block for a system prompt')
    .option('--locations', 'add the path of each SKILL.md')
    .action(async (flags) => (await import('./commands/prompt.ts')).prompt(flags));
  withToolFlags(program.command('explain <skill-or-path>'))
    .description('say why a skill is loaded, shadowed or hidden, or why a path is denied')
    .action(async (subject, flags) => (await import('./commands/explain.ts')).explain(subject, flags));

  program.commandsGroup('Run skills:');
  withAgentFlags(program.command('run <task>'))
    .description('give an agent one task; - reads it from stdin')
    .action(async (task, flags) => (await import('./commands/run.ts')).run(task, flags));
  withAgentFlags(program.command('chat'))
    .description('talk with an agent')
    .action(async (flags) => (await import('./commands/chat.ts')).chat(flags));
  withToolFlags(program.command('mcp'))
    .description('serve the skills and tools to an MCP client over stdio')
    .action(async (flags) => (await import('./commands/mcp.ts')).mcp(flags));

  program.commandsGroup('Search large catalogs:');
  addIndexCommands(program);

  program.commandsGroup('Install and migrate:');
  addInstallCommands(program);

  program.commandsGroup('Plugins:');
  addPluginCommands(program);

  return program;
}
