import { lstatSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { atPath } from '../jail/at-path.ts';
import { Jail } from '../jail/jail.ts';
import type { AccessOptions } from '../jail/options.ts';
import { pathSchema } from '../jail/path-schema.ts';
import { requireFolder, withFolder } from '../jail/pinned.ts';
import { offsetSchema, pageOf } from '../output/page.ts';
import { defineTool, type Tool } from '../tool.ts';
import { fileFilter, touchedBySearch } from './glob-pattern.ts';
import { nothingFound, walk, withGaps } from './walk.ts';

const MAX_FILES = 200;

const inputSchema = z.object({
  pattern: pathSchema.min(1).describe('Such as src/**/*.{ts,tsx}. One with no / matches file names at any depth'),
  path: pathSchema.optional().describe('The folder to search; the workspace by default'),
  offset: offsetSchema,
});

/** `Glob`: finds files by name. */
export function globTool(options: AccessOptions): Tool {
  const jail = new Jail(options);
  return defineTool({
    name: 'Glob',
    description: 'Finds files by a glob and lists them by path. It skips links and git-ignored files.',
    inputSchema,
    touches: ({ path, pattern }) => [touchedBySearch(jail, path || '.', pattern)],
    run: ({ pattern, path, offset = 0 }, { signal }) =>
      atPath(jail, path || '.', 'discover', async (base) => {
        requireFolder(base);
        const filter = fileFilter(jail, base, pattern);
        const { files, complete } = await walk<true>(jail, {
          filter,
          args: ['--files', '--null'],
          separator: '\0',
          reader: (open) => (way) => open(way)?.push(true),
          confirm: async (real, hits) => ((await isFileAt(real)) ? hits : []),
          confirmMs: 0,
          wanted: offset + MAX_FILES + 1,
          signal,
        });
        const paths = files.map(({ way }, index) => (index < offset ? way : jail.display(join(filter.folder, way))));
        return withGaps(pageOf(paths, { offset, limit: MAX_FILES }, nothingFound('files')), complete);
      }),
  });
}

function isFileAt(real: string): Promise<boolean> {
  return withFolder(dirname(real), (folder) => lstatSync(join(folder, basename(real))).isFile());
}
