import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { applyConfig } from './apply-config.ts';
import { COMMANDS, PARENT_SUMMARIES } from './command-list.ts';

/** Runs the command that `args` name. Only its file loads, so that no command pays for another's libraries. */
export async function runProgram(args: string[]): Promise<void> {
  const program = new Command('skillbelt')
    .description('Find, check and run Agent Skills.')
    .version(manifest.version)
    .showHelpAfterError('Add --help to see the usage.')
    .hook('preAction', (_, command) => applyConfig(command));
  // `help list` and `index help build` need the command's flags too.
  const typed = args.filter((word) => word !== 'help' && word !== '--');

  for (const [heading, commands] of Object.entries(COMMANDS)) {
    program.commandsGroup(heading);
    for (const [name, summary, load] of commands) {
      const words = name.split(' ');
      const command = words.reduce(subcommand, program).description(summary);
      if (words.every((word, index) => word === typed[index])) (await load()).define(command);
    }
  }
  await program.parseAsync(args, { from: 'user' });
}

function subcommand(parent: Command, word: string): Command {
  const known = parent.commands.find((command) => command.name() === word);
  return known ?? parent.command(word).description(PARENT_SUMMARIES[word] ?? '');
}
