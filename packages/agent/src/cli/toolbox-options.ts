import type { SkillsToolboxOptions } from '../config/toolbox-options.ts';
import { catalogOptions } from './catalog-options.ts';
import type { ToolFlags } from './flags.ts';
import { note } from './terminal.ts';

/** The library's options for the flags of a command that offers tools. */
export function toolboxOptions(flags: ToolFlags): SkillsToolboxOptions {
  return {
    ...catalogOptions(flags),
    write: flags.write,
    shell: flags.shell && (flags.sandbox || { sandbox: 'none' }),
    web: flags.web,
    memories: flags.memory,
    disabledSkills: flags.disable,
    semanticDiscovery: { required: false, onDiagnostic: ({ message }) => note(message, 'yellow') },
  };
}
