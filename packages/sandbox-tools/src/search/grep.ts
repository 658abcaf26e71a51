import { join } from 'node:path';
import { isFolder } from '@skillbelt/policy/internal/paths';
import { EFFECTS } from '../annotations.ts';
import { atPath } from '../jail/at-path.ts';
import { Jail } from '../jail/jail.ts';
import type { AccessOptions } from '../jail/options.ts';
import { pageOf } from '../output/page.ts';
import { MAX_OUTPUT_BYTES } from '../output/truncate.ts';
import { defineTool, type Tool, type ToolResult } from '../tool.ts';
import { type FileFilter, fileFilter, touchedBySearch } from './glob-pattern.ts';
import { DEFAULT_RESULTS, type GrepInput, grepSchema, MAX_RESULTS, matchArguments } from './grep-input.ts';
import { formatHit } from './grep-output.ts';
import { searchFile } from './search-file.ts';
import { type Matches, searchFolder } from './search-folder.ts';
import { nothingFound, withGaps } from './walk.ts';

const SKIPPED = 'A link, or an .npmrc with a token in a subfolder, is searched only when it is the path.';
const MAX_BINARIES_NAMED = 10;

/** `Grep`: searches the text of files. */
export function grepTool(options: AccessOptions): Tool {
  const jail = new Jail(options);
  return defineTool({
    name: 'Grep',
    annotations: EFFECTS.reads,
    description:
      'Searches the text of files for a regular expression, and returns path:line:text. ' +
      'It skips links and git-ignored files.',
    inputSchema: grepSchema(),
    touches: ({ path, glob }) => [touchedBySearch(jail, path || '.', glob)],
    run: (input, { signal }) => atPath(jail, input.path || '.', 'discover', (real) => grep(jail, real, input, signal)),
  });
}

async function grep(jail: Jail, target: string, input: GrepInput, signal?: AbortSignal): Promise<ToolResult> {
  const offset = input.offset ?? 0;
  const limit = Math.min((input.head_limit ?? DEFAULT_RESULTS) || MAX_RESULTS, MAX_RESULTS);
  const wanted = offset + limit + 1;
  const search = { args: matchArguments(input, wanted), wanted, signal };
  if (!isFolder(target)) {
    const hidesTokens = jail.hidesTokens(target, jail.absolute(input.path ?? '.'));
    const hits = await searchFile(jail, target, { ...search, hidesTokens });
    const lines = await resultLines(jail, target, [{ relativePath: '', hits, hidesTokens }], input);
    return pageOf(lines, { offset, limit }, 'No matches found.');
  }
  const filter = filterOf(jail, target, input);
  const { files, binaries, complete } = await searchFolder(jail, filter, input.type, search);
  const lines = await resultLines(jail, filter.folder, files, input);
  const named = binaries
    .slice(0, MAX_BINARIES_NAMED)
    .map((relativePath) => jail.display(join(filter.folder, relativePath)));
  const ofType = input.type ? ` Only the file type or extension "${input.type}" was searched.` : '';
  const empty =
    named.length > 0
      ? `Only binary files match, whose lines cannot be shown: ${named.join(', ')}`
      : nothingFound('matches', SKIPPED + ofType);
  return withGaps(pageOf(lines, { offset, limit }, empty), complete);
}

/** One line for each hit. Hits before the page are only counted, and the list ends once the page is full. */
async function resultLines(jail: Jail, folder: string, files: Matches[], input: GrepInput): Promise<string[]> {
  const lines: string[] = [];
  let room = MAX_OUTPUT_BYTES;
  for (const { relativePath, hits, hidesTokens = false } of files) {
    for (const hit of hits) {
      const line =
        lines.length < (input.offset ?? 0)
          ? ''
          : await resultLine(jail, join(folder, relativePath), hit, { ...input, hidesTokens });
      lines.push(line);
      room -= line.length;
      if (room < 0) return lines;
    }
  }
  return lines;
}

async function resultLine(
  jail: Jail,
  real: string,
  hit: string,
  { output_mode, hidesTokens }: GrepInput & { hidesTokens: boolean },
): Promise<string> {
  const name = jail.display(real);
  if (output_mode === 'files_with_matches') return name;
  return output_mode === 'count' ? `${name}:${hit.trim()}` : name + (await formatHit(real, hit, hidesTokens));
}

function filterOf(jail: Jail, folder: string, { glob, type }: GrepInput): FileFilter {
  if (!glob) return { folder, matches: () => true, names: [] };
  const filter = fileFilter(jail, folder, glob);
  // ripgrep takes a file of either type when it is given two.
  return type ? { ...filter, names: [] } : filter;
}
