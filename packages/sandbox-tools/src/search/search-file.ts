import { binaryFault, isBinary } from '../files/file-kind.ts';
import { withoutTokens } from '../files/hidden-tokens.ts';
import { readHead } from '../files/read-history.ts';
import { readWhole } from '../files/whole-file.ts';
import type { Jail } from '../jail/jail.ts';
import { withFile } from '../jail/pinned.ts';
import { hitReader } from './grep-output.ts';
import { runRipgrep } from './ripgrep.ts';

/** A search of one file. */
export interface FileSearch {
  args: string[];
  /** How many hits. */
  wanted: number;
  /** Searches the text without its tokens. Redacting only the hits would let a pattern test a token letter by letter. */
  hidesTokens?: boolean | undefined;
  signal?: AbortSignal | undefined;
}

/** The hits in a text file. ripgrep gets the open file and not its path, so no link can be swapped in. */
export function searchFile(
  jail: Jail,
  real: string,
  { args, wanted, hidesTokens, signal }: FileSearch,
): Promise<string[]> {
  return withFile(real, async (file) => {
    const head = readHead(file);
    if (isBinary(head)) throw await binaryFault(head, file.stats.size);
    const hits: string[] = [];
    await runRipgrep(jail, {
      args: [...args, '--text', '-'],
      cwd: jail.workspace,
      stdin: hidesTokens ? withoutTokens(await readWhole(file)) : file.fd,
      separator: '\n',
      onRecord: hitReader(() => hits, wanted),
      signal,
    });
    return hits;
  });
}
