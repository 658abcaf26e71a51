import * as z from 'zod';
import { EFFECTS } from '../annotations.ts';
import { atPath } from '../jail/at-path.ts';
import { Jail } from '../jail/jail.ts';
import { filePathSchema } from '../jail/path-schema.ts';
import { touchedPath } from '../jail/touched-path.ts';
import { lazy } from '../lazy.ts';
import { formatBytes, withNotes } from '../output/truncate.ts';
import { defineTool, type Tool } from '../tool.ts';
import { overwriteFile } from './change-file.ts';
import type { FileToolOptions } from './read-history.ts';
import { hardLinkNote } from './replace-file.ts';

const TEMPORARY =
  'This file is temporary: it is removed when the conversation ends. Put what the user needs in the workspace.';

const inputSchema = lazy(() =>
  z.object({
    file_path: filePathSchema().refine((path) => !path.endsWith('/'), 'Name a file. Its folders are created with it.'),
    content: z.string().describe('The whole new content'),
  }),
);

/** `Write`: creates a file, or replaces one that the model has read. Making this tool implies `write`. */
export function writeTool(options: FileToolOptions): Tool {
  const jail = new Jail({ ...options, write: options.write ?? true });
  const history = options.readHistory ?? new Map();
  return defineTool({
    name: 'Write',
    annotations: EFFECTS.replaces,
    description:
      'Creates a file and any missing folders, or replaces a whole file. ' +
      'Read all of an existing file first. Its line endings and encoding are kept. To change part of a file, use Edit.',
    inputSchema: inputSchema(),
    touches: ({ file_path }) => [touchedPath(jail, file_path)],
    run: ({ file_path, content }, { signal }) =>
      atPath(jail, file_path, 'write', async (real) => {
        const hidesTokens = jail.hidesTokens(real, jail.absolute(file_path));
        const { before, size } = await overwriteFile(real, content, { history, hidesTokens, signal });
        const summary = `${before ? 'Replaced' : 'Created'} ${jail.display(real)} (${formatBytes(size)}).`;
        const details = { path: real, size, created: !before };
        return {
          content: withNotes(summary, hardLinkNote(before), jail.scratchFolderOf(real) && TEMPORARY),
          isError: false,
          details,
        };
      }),
  });
}
