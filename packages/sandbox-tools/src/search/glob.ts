import { lstatSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as z from 'zod';
import { EFFECTS } from '../annotations.ts';
import { atPath } from '../jail/at-path.ts';
import { Jail } from '../jail/jail.ts';
import type { AccessOptions } from '../jail/options.ts';
import { pathSchema } from '../jail/path-schema.ts';
import { requireFolder, withFolder } from '../jail/pinned.ts';
import { visibilityBelow } from '../jail/visible-entries.ts';
import { lazy } from '../lazy.ts';
import { offsetSchema, pageOf } from '../output/page.ts';
import { defineTool, type Tool } from '../tool.ts';
import { withMoreFiles } from './first-files.ts';
import { fileFilter, touchedBySearch } from './glob-pattern.ts';
import { exactFiles, linkedFiles } from './unlisted-files.ts';
import { nothingFound, walk, withGaps } from './walk.ts';

const MAX_FILES = 200;
const SKIPPED =
  'Folders are not listed, linked folders are not entered, and a link deep in the tree needs its exact path.';

const inputSchema = lazy(() =>
  z.object({
    pattern: pathSchema().min(1).describe('Such as src/**/*.{ts,tsx}. One with no / matches file names at any depth'),
    path: pathSchema().optional().describe('The folder to search; the workspace by default'),
    offset: offsetSchema(),
  }),
);

/** `Glob`: finds files by name. */
export function globTool(options: AccessOptions): Tool {
  const jail = new Jail(options);
  return defineTool({
    name: 'Glob',
    annotations: EFFECTS.reads,
    description:
      'Finds files by a glob and lists them by path. It skips git-ignored files unless the glob is their exact path.',
    inputSchema: inputSchema(),
    touches: ({ path, pattern }) => [touchedBySearch(jail, path || '.', pattern)],
    run: ({ pattern, path, offset = 0 }, { signal }) =>
      atPath(jail, path || '.', 'discover', async (base) => {
        requireFolder(base);
        const filter = fileFilter(jail, base, pattern);
        const isVisible = visibilityBelow(jail, filter.folder, { isSearch: true });
        const { files: listed, complete } = await walk<true>(jail, {
          filter,
          isVisible,
          args: ['--files', '--null'],
          separator: '\0',
          reader: (open) => (relativePath) => open(relativePath)?.push(true),
          confirm: async (real, hits) => ((await isFileAt(real)) ? hits : []),
          confirmMs: 0,
          wanted: offset + MAX_FILES + 1,
          signal,
        });
        const exact = exactFiles(jail, filter);
        const links = await linkedFiles(jail, filter, { isVisible, isDeep: listed.length + exact.length === 0 });
        const files = withMoreFiles(
          listed,
          [...exact, ...links].map((relativePath) => ({ relativePath, hits: [] })),
        );
        const paths = files.map(({ relativePath }, index) =>
          index < offset ? relativePath : jail.display(join(filter.folder, relativePath)),
        );
        return withGaps(pageOf(paths, { offset, limit: MAX_FILES }, nothingFound('files', SKIPPED)), complete);
      }),
  });
}

function isFileAt(real: string): Promise<boolean> {
  return withFolder(dirname(real), (folder) => lstatSync(join(folder, basename(real))).isFile());
}
