import type { Command } from 'commander';
import { configJsonSchema } from '../config-file/config-schema.ts';
import { userConfigFolder } from '../config-file/find-config.ts';
import { type CommonFlags, withCommonFlags } from '../flags.ts';
import { note, printJson } from '../terminal.ts';

export function define(command: Command): void {
  withCommonFlags(command).option('--schema', 'print the JSON Schema of a configuration file').action(config);
}

function config({ schema, configured: { files, options, session } }: CommonFlags & { schema?: boolean }): void {
  if (schema) printJson(configJsonSchema());
  else {
    note(files.length > 0 ? `From ${files.join(' and ')}:` : `There is no config.yaml in ${userConfigFolder()}.`);
    printJson({ ...options, ...session, plugins: options.plugins?.map(({ directory }) => directory) });
  }
}
