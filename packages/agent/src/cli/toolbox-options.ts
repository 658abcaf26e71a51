import { SkillbeltError } from '@skillbelt/policy';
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
    shell: shellOptions(flags),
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

/** The flags that set the shell up need one, from `--shell` or from a configuration file. */
function shellOptions(flags: ToolFlags): SkillsToolboxOptions['shell'] {
  const { readable, writable, passEnv } = flags;
  const network = flags.network === true || flags.network?.flatMap((list) => list.split(',')).map(domainOf);
  const given = Object.entries({ network, readable, writable, 'pass-env': passEnv }).find(([, value]) => value);
  if (flags.shell || flags.configured.options.shell)
    return { sandbox: flags.sandbox ? undefined : 'none', network, readable, writable, passEnv };
  if (given) throw new SkillbeltError('invalid-option', `--${given[0]} sets up the shell. Add --shell.`);
  return undefined;
}

/** A domain as typed, which may be a whole address. */
function domainOf(typed: string): string {
  const domain = typed.trim().replace(/^https?:\/\/|\/$/g, '');
  if (/^(?:\*\.)?[\p{L}\p{N}.:[\]_-]+$/u.test(domain)) return domain;
  throw new SkillbeltError(
    'invalid-option',
    `--network takes a domain such as pypi.org or *.github.com, not "${typed}".`,
  );
}
