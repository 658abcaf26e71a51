import { join } from 'node:path';
import { isFolder } from '@skillbelt/policy/internal/paths';
import { binaryFault, isBinary } from '../files/file-kind.ts';
import { readHead } from '../files/read-history.ts';
import { atPath } from '../jail/at-path.ts';
import { Jail } from '../jail/jail.ts';
import type { AccessOptions } from '../jail/options.ts';
import { withFile } from '../jail/pinned.ts';
import { pageOf } from '../output/page.ts';
import { MAX_OUTPUT_BYTES } from '../output/truncate.ts';
import { defineTool, type Tool, type ToolResult } from '../tool.ts';
import type { Found } from './first-hits.ts';
import { type FileFilter, fileFilter, touchedBySearch } from './glob-pattern.ts';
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
    touches: ({ path, glob }) => [touchedBySearch(jail, path || '.', glob)],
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
  let found: Found<string>;
  if (isFolder(target)) {
    const filter = filterOf(jail, target, input);
    folder = filter.folder;
    found = await walk<string>(jail, {
      filter,
      args: input.type ? [`--type=${input.type}`, ...args] : args,
      separator: '\n',
      reader: (open) => hitReader(open, wanted),
      confirm: inFile,
      confirmMs: 4,
      wanted,
      signal,
    });
  } else {
    found = { files: [{ way: '', hits: await inFile(target) }], complete: true };
  }

  const lines = await resultLines(jail, folder, found, input);
  return withGaps(pageOf(lines, { offset, limit }, nothingFound('matches')), found.complete);
}

/** One line for each hit. Those before the page are only counted, and it ends once it overflows. */
async function resultLines(jail: Jail, folder: string, { files }: Found<string>, input: GrepInput): Promise<string[]> {
  const lines: string[] = [];
  let room = MAX_OUTPUT_BYTES;
  for (const { way, hits } of files) {
    for (const hit of hits) {
      const line = lines.length < (input.offset ?? 0) ? '' : await resultLine(jail, join(folder, way), hit, input);
      lines.push(line);
      room -= line.length;
      if (room < 0) return lines;
    }
  }
  return lines;
}

async function resultLine(jail: Jail, real: string, hit: string, { output_mode }: GrepInput): Promise<string> {
  const name = jail.display(real);
  if (output_mode === 'files_with_matches') return name;
  return output_mode === 'count' ? `${name}:${hit.trim()}` : name + (await formatHit(real, hit));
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
    if (isBinary(head)) throw await binaryFault(head, file.stats.size);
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
