import type { SkillsToolboxOptions } from '../config/toolbox-options.ts';
import { configuredOptions, rankingOptions } from './catalog-options.ts';
import { userConfigFolder } from './config-file/find-config.ts';
import { mergeOptions } from './config-file/merge-options.ts';
import type { ToolFlags } from './flags.ts';
import { note } from './terminal.ts';

/** The library's options for the flags of a command that offers tools. */
export function toolboxOptions(flags: ToolFlags): SkillsToolboxOptions {
  const { files, options } = flags.configured;
  return mergeOptions(configuredOptions(flags), {
    write: flags.write,
    shell: flags.shell && (flags.sandbox || { sandbox: 'none' }),
    web: flags.web,
    memories: flags.memory,
    disabledSkills: flags.disable,
    semanticDiscovery: {
      required: rankingOptions(flags).required ?? Boolean(options.semanticDiscovery),
      onDiagnostic: ({ message }) => note(message, 'yellow'),
    },
    // A model that could write these would choose its own tools for the next run.
    protectedPaths: [userConfigFolder(), ...files],
  });
}
