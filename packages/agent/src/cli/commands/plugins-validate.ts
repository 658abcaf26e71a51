import { validatePluginCatalog, validatePluginDirectory } from '@skillbelt/plugins';
import type { Command } from 'commander';
import { type PluginFlags, pluginOptions, withPluginFlags } from '../plugin-flags.ts';
import { printDiagnostics, tally } from '../print-diagnostics.ts';
import { counted, print, printJson } from '../terminal.ts';

export function define(command: Command): void {
  withPluginFlags(command).action(validatePlugins);
}

function validatePlugins(path: string | undefined, flags: PluginFlags): void {
  const options = pluginOptions(path, flags);
  const catalog = validatePluginCatalog(options);
  // A named folder that holds nothing must not pass as an empty catalog.
  const isEmpty = catalog.plugins.length === 0 && catalog.diagnostics.length === 0;
  const { valid, plugins, diagnostics } = path && isEmpty ? validatePluginDirectory(path, options) : catalog;
  if (!valid) process.exitCode = 1;
  if (flags.json) {
    const rows = plugins.map(({ name, dialect, directory }) => ({ name, dialect, directory }));
    printJson({ valid, plugins: rows, diagnostics });
    return;
  }
  printDiagnostics(diagnostics.filter(({ severity }) => severity !== 'info'));
  print(`${counted(plugins.length, 'plugin')} loaded, ${tally(diagnostics)}`, valid ? 'green' : 'red');
}
