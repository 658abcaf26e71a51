import type { Command } from 'commander';
import type { Configuration } from './config-file/configuration.ts';
import { findConfigFiles } from './config-file/find-config.ts';
import type { CatalogFlags } from './flags.ts';

/** Reads the configuration files before a command runs, and gives it the result as `flags.configured`. */
export async function applyConfig(command: Command): Promise<void> {
  const files = findConfigFiles(command.getOptionValue('config'));
  const configured: Configuration =
    files.length > 0
      ? (await import('./config-file/read-config.ts')).readConfig(files)
      : { files, options: {}, session: {} };
  command.setOptionValue('configured', configured);

  // These options are flags too, under the same names, and a flag that is typed wins.
  const { workspace, userDirectory, strict, maxSteps, shell } = configured.options;
  const { model, baseUrl } = configured.session;
  const names = new Set(command.options.map((option) => option.attributeName()));
  // `index build --model` is an embedding model.
  const chatModel = names.has('baseUrl') && { model, baseUrl };
  for (const [name, value] of Object.entries({
    workspace,
    userDirectory,
    strict,
    maxSteps,
    shell: shell ? true : undefined,
    ...chatModel,
  })) {
    if (value !== undefined && command.getOptionValueSource(name) !== 'cli') command.setOptionValue(name, value);
  }
  // For `add` and `remove`, which read no skills, --plugin has another meaning.
  if (names.has('skillsDir')) await addNamedPlugins(command.opts());
}

async function addNamedPlugins({ plugin, workspace, userDirectory, strict, configured }: CatalogFlags): Promise<void> {
  if (!plugin) return;
  const { loadNamedPlugins } = await import('./named-plugins.ts');
  const { symlinks, plugins = [] } = configured.options;
  const named = loadNamedPlugins(plugin, { workspace, userDirectory, strict, symlinks });
  const others = plugins.filter(({ name }) => !named.some((each) => each.name === name));
  configured.options.plugins = [...named, ...others];
}
