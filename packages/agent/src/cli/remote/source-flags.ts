import { existsSync } from 'node:fs';
import type { FetchOptions } from '@skillbelt/discovery';
import type { Command } from 'commander';
import { type CommonFlags, typedPath, withCommonFlags } from '../flags.ts';
import { note, oneLine, write } from '../terminal.ts';

/** The flags of a command that takes skills from a source. */
export interface SourceFlags extends CommonFlags {
  skill?: string[];
  plugin?: string[];
}

export function withSourceFlags(command: Command): Command {
  return withCommonFlags(command)
    .argument('<source>', 'owner/repo[/path][@skill][#ref], a git or web URL, a folder or an archive')
    .option('-s, --skill <names...>', "take these skills; '*' is all of them")
    .option('--plugin <names...>', "take these plugins whole; '*' is all of them");
}

/** With -C, a path is still meant from where the user stands. */
export function typedSource(source: string, { workspace }: CommonFlags): string {
  const isPath = /^\.\.?($|[\\/])/.test(source) || (!source.includes('/') && existsSync(source));
  return isPath && workspace !== '.' ? typedPath(source) : source;
}

/** The library's options for a command that may fetch. Progress goes to stderr. */
export function fetchOptions({ workspace, userDirectory, json }: CommonFlags): FetchOptions {
  // An import of this module would load the whole HTTP client, which a git source never needs.
  process.getBuiltinModule('node:http').setGlobalProxyFromEnv();
  const { stderr } = process;
  return {
    workspace,
    userDirectory,
    onProgress(message, transient) {
      if (json && !stderr.isTTY) return;
      if (stderr.isTTY) stderr.clearLine(0);
      if (!transient) note(oneLine(message));
      else if (stderr.isTTY) {
        write(stderr, [[oneLine(message, (stderr.columns || 80) - 1), 'dim']]);
        stderr.cursorTo(0);
      }
    },
  };
}
