import * as z from 'zod';
import { EFFECTS } from '../annotations.ts';
import { atPath } from '../jail/at-path.ts';
import { Jail } from '../jail/jail.ts';
import { filePathSchema } from '../jail/path-schema.ts';
import { withFile } from '../jail/pinned.ts';
import { touchedPath } from '../jail/touched-path.ts';
import { lazy } from '../lazy.ts';
import { defineTool, type Tool, type ToolResult } from '../tool.ts';
import { readFormat } from './formats/read-format.ts';
import type { DocumentRequest } from './formats/sections.ts';
import { type FileToolOptions, type ReadHistory, readHead, remember, versionOf } from './read-history.ts';
import { DEFAULT_LINES, readPage } from './read-page.ts';

const inputSchema = lazy(() =>
  z.object({
    file_path: filePathSchema(),
    offset: z.int().min(0).optional().describe('The first line to show, counted from 1'),
    limit: z.int().min(1).optional().describe(`How many lines to show; ${DEFAULT_LINES} by default`),
    pages: z.coerce
      .string()
      .regex(/^\s*([1-9]\d*\s*(-\s*([1-9]\d*\s*)?)?)?$/, 'Give one page or one range, such as 3 or 1-5.')
      .optional()
      .describe('Only for a PDF: a page or a range, such as 3 or 1-5'),
    column: z.int().min(0).optional().describe('Only to continue a very long line, as a result tells you'),
  }),
);

/** `Read`: shows a text file with line numbers, a page at a time, or a picture, a PDF or a notebook. */
export function readTool(options: FileToolOptions): Tool {
  const jail = new Jail(options);
  const history = options.readHistory ?? new Map();
  return defineTool({
    name: 'Read',
    annotations: EFFECTS.reads,
    description:
      'Reads a file. Each line of text starts with its number and a tab, which are not part of the file. ' +
      'It also shows a PNG, JPEG, GIF or WebP picture, the text of a PDF, and the cells of a notebook. ' +
      'A long file comes in pages, and the result says how to continue.',
    inputSchema: inputSchema(),
    touches: ({ file_path }) => [touchedPath(jail, file_path)],
    run: ({ file_path, ...page }, { signal }) =>
      atPath(jail, file_path, 'read', (real) =>
        showFile(real, history, { ...page, hidesTokens: jail.hidesTokens(real, jail.absolute(file_path)), signal }),
      ),
  });
}

/** Returns a page of the file at a checked path, and notes that the model has seen this part of it. */
export function showFile(real: string, history: ReadHistory, request: DocumentRequest): Promise<ToolResult> {
  return withFile(real, async (file) => {
    const head = readHead(file);
    const formatted = await readFormat(real, file, head, request);
    const { range, ...page } = formatted ? { ...formatted, range: undefined } : await readPage(file, head, request);
    remember(history, real, versionOf(file.stats, head), range);
    return { ...page, details: { path: real, size: file.stats.size, ...page.details } };
  });
}
