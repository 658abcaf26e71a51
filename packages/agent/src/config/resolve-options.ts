import { resolve } from 'node:path';
import { expandHome } from '@skillbelt/policy/internal/paths';
import { checkOptions, type OptionKinds } from '@skillbelt/sandbox-tools/internal';
import { DEFAULT_TOOL_NAME, type SkillsToolboxOptions, type SkillsToolOptions } from './toolbox-options.ts';

/** Options that are checked, and whose folders no longer depend on the process's current one. */
export type Resolved<Options = SkillsToolboxOptions> = Options & { workspace: string; toolName: string };

/** The one reading of a host's options. Everything that `owner` goes on to build shares the result. */
export function resolveOptions<Options extends SkillsToolOptions>(
  owner: string,
  options: Options,
  kinds: OptionKinds<NoInfer<Options>>,
): Resolved<Options> {
  checkOptions(owner, options, kinds as OptionKinds);
  const userDirectory = options.userDirectory && resolve(expandHome(options.userDirectory));
  const workspace = resolve(expandHome(options.workspace ?? '.', userDirectory));
  return { ...options, workspace, userDirectory, toolName: options.toolName ?? DEFAULT_TOOL_NAME };
}
