import { dirname, resolve } from 'node:path';
import { loadPluginDirectory } from '@skillbelt/plugins';
import { expandHome } from '@skillbelt/policy/internal/paths';
import { checkOptions, isOptionsObject, type OptionKinds } from '@skillbelt/sandbox-tools/internal';
import { readYaml } from '../../config/read-yaml.ts';
import type { SkillsToolboxOptions } from '../../config/toolbox-options.ts';
import { FILE_OPTIONS, SESSION_SETTINGS } from './config-schema.ts';
import type { Configuration } from './configuration.ts';
import { mergeOptions } from './merge-options.ts';

type FileOptions = Omit<SkillsToolboxOptions, 'plugins'> & { plugins?: string[]; $schema?: string };

/** Reads and checks configuration files, in YAML or JSON, and lays each over the one before it. */
export function readConfig(files: string[]): Configuration {
  const { $schema: _, plugins, ...all } = files.map(readFile).reduce(mergeOptions, {});
  const { session = [], options = [] } = Object.groupBy(Object.entries(all), ([name]) =>
    Object.hasOwn(SESSION_SETTINGS, name) ? 'session' : 'options',
  );
  const { strict, symlinks, userDirectory } = all;
  const loaded = plugins?.map((folder) => loadPluginDirectory(folder, { strict, symlinks, userDirectory }));
  return { files, options: { ...Object.fromEntries(options), plugins: loaded }, session: Object.fromEntries(session) };
}

function readFile(typed: string): FileOptions {
  const file = expandHome(typed);
  const given = readYaml(file, 'config-invalid') ?? {};
  checkOptions(file, given, FILE_OPTIONS);
  const options: FileOptions = anchorPaths(given, FILE_OPTIONS, dirname(file));
  // As in an import, only a leading dot makes a package's name a relative path.
  return {
    ...options,
    packages: options.packages?.map((name) => (/^\./.test(name) ? resolve(dirname(file), name) : name)),
  };
}

/** Makes each relative path start from `folder`, so that a file means the same wherever the command runs. */
function anchorPaths(options: object, kinds: OptionKinds, folder: string): object {
  const anchor = (value: unknown): unknown => {
    if (typeof value === 'string') return resolve(folder, expandHome(value));
    if (Array.isArray(value)) return value.map(anchor);
    return isOptionsObject(value) ? mapValues(value, anchor) : value;
  };
  return mapValues(options, (value, name) => {
    const { inner, holdsPaths } = kinds[name] ?? {};
    if (inner && isOptionsObject(value)) return anchorPaths(value, inner, folder);
    return holdsPaths ? anchor(value) : value;
  });
}

function mapValues(object: object, change: (value: unknown, name: string) => unknown): object {
  return Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value, name)]));
}
