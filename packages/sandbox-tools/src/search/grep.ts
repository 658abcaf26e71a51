import { join } from 'node:path';
import { isFolder } from '@skillbelt/policy/internal';
import { binaryFault, isBinary, utf16Encoding } from '../files/file-kind.ts';
import { readHead } from '../files/read-history.ts';
import { atPath } from '../jail/at-path.ts';
import { Jail } from '../jail/jail.ts';
import type { AccessOptions } from '../jail/options.ts';
import { withFile } from '../jail/pinned.ts';
import { pageOf } from '../output/page.ts';
import { defineTool, type Tool, type ToolResult } from '../tool.ts';
import type { FileHits } from './first-files.ts';
import { type FileFilter, fileFilter } from './glob-pattern.ts';
import { DEFAULT_RESULTS, type GrepInput, grepSchema, MAX_RESULTS, matchArguments } from './grep-input.ts';
import { formatHit, hitReader } from './grep-output.ts';
import { runRipgrep } from './ripgrep.ts';
import { nothingFound, walk, withGaps } from './walk.ts';

/** `Grep`: searches the text of files. */
export function grepTool(options: AccessOptions): Tool {
  const jail = new Jail(options);
  return defineTool({
    name: 'Grep',
    description:
      'Searches the text of files for a regular expression, and gives path:line:text. ' +
      'It skips links, binary files and git-ignored files.',
    inputSchema: grepSchema,
    run: (input, { signal }) => atPath(jail, input.path || '.', 'discover', (real) => grep(jail, real, input, signal)),
  });
}

async function grep(jail: Jail, target: string, input: GrepInput, signal?: AbortSignal): Promise<ToolResult> {
  const offset = input.offset ?? 0;
  const limit = Math.min((input.head_limit ?? DEFAULT_RESULTS) || MAX_RESULTS, MAX_RESULTS);
  const wanted = offset + limit + 1;
  const args = matchArguments(input, wanted);
  const inFile = (real: string): Promise<string[]> => searchFile(jail, real, args, wanted, signal);

  let folder = target;
  let found: { files: FileHits<string>[]; complete: boolean };
  if (isFolder(target)) {
    const filter = filterOf(jail, target, input);
    folder = filter.folder;
    found = await walk<string>(jail, {
      filter,
      args: input.type ? [`--type=${input.type}`, ...args] : args,
      separator: '\n',
      reader: (open) => hitReader(open, wanted),
      confirm: inFile,
      wanted,
      signal,
    });
  } else {
    found = { files: [{ way: '', hits: await inFile(target) }], complete: true };
  }

  const lines: string[] = [];
  for (const { way, hits } of found.files) {
    const real = join(folder, way);
    const name = jail.display(real);
    for (const hit of hits.slice(0, wanted - lines.length)) {
      const isShown = lines.length >= offset && input.output_mode !== 'files_with_matches';
      lines.push(
        name + (!isShown ? '' : input.output_mode === 'count' ? `:${hit.trim()}` : await formatHit(real, hit)),
      );
    }
  }
  return withGaps(pageOf(lines, { offset, limit }, nothingFound('matches')), found.complete);
}

function filterOf(jail: Jail, folder: string, { glob, type }: GrepInput): FileFilter {
  if (!glob) return { folder, matches: () => true, names: [] };
  const filter = fileFilter(jail, folder, glob);
  // ripgrep takes a file of either type when it is given two.
  return type ? { ...filter, names: [] } : filter;
}

/** ripgrep gets the open file and not its path, so no link can be swapped in. */
function searchFile(jail: Jail, real: string, args: string[], wanted: number, signal?: AbortSignal): Promise<string[]> {
  return withFile(real, async (file) => {
    const head = readHead(file);
    if (isBinary(head) && !utf16Encoding(head)) throw await binaryFault(head, file.stats.size);
    const hits: string[] = [];
    const onRecord = hitReader(() => hits, wanted);
    await runRipgrep(jail, {
      args: [...args, '-'],
      cwd: jail.workspace,
      stdin: file.fd,
      separator: '\n',
      onRecord,
      signal,
    });
    return hits;
  });
}
