import * as z from 'zod';
import { EFFECTS } from '../annotations.ts';
import { atPath } from '../jail/at-path.ts';
import { Jail } from '../jail/jail.ts';
import { filePathSchema } from '../jail/path-schema.ts';
import { touchedPath } from '../jail/touched-path.ts';
import { lazy } from '../lazy.ts';
import { withNotes } from '../output/truncate.ts';
import { defineTool, type Tool } from '../tool.ts';
import { editFile } from './change-file.ts';
import type { FileToolOptions } from './read-history.ts';
import { hardLinkNote } from './replace-file.ts';
import { replaceText } from './replace-text.ts';

const inputSchema = lazy(() =>
  z
    .object({
      file_path: filePathSchema(),
      old_string: z
        .string()
        .min(
          1,
          'old_string is empty, so it would match everywhere. Give the text to replace, or use Write for a new file.',
        )
        .describe('The exact text to replace, without line numbers'),
      new_string: z.string().describe('The text to put in its place'),
      replace_all: z.boolean().optional().describe('Replace every occurrence'),
    })
    .refine((input) => input.old_string !== input.new_string, 'old_string and new_string are the same.'),
);

/** `Edit`: replaces exact text in a file and leaves every other byte alone. Making this tool implies `write`. */
export function editTool(options: FileToolOptions): Tool {
  const jail = new Jail({ ...options, write: options.write ?? true });
  const history = options.readHistory ?? new Map();
  return defineTool({
    name: 'Edit',
    annotations: EFFECTS.changes,
    description:
      'Replaces exact text in a file. old_string must occur once, unless replace_all is set. ' +
      'Spaces and tabs must match; line endings need not.',
    inputSchema: inputSchema(),
    touches: ({ file_path }) => [touchedPath(jail, file_path)],
    run({ file_path, old_string, new_string, replace_all }, { signal }) {
      // Whether a text matches reveals what the file holds, so an edit needs permission to read too.
      jail.check(file_path, 'read');
      return atPath(jail, file_path, 'write', async (real) => {
        const replacement = { oldText: old_string, newText: new_string, all: replace_all };
        const { count, line, before } = await editFile(real, (old) => replaceText(old, replacement), {
          history,
          hidesTokens: jail.hidesTokens(real, jail.absolute(file_path)),
          signal,
        });
        const what = count === 1 ? '1 occurrence, at' : `${count} occurrences, from`;
        const content = withNotes(`Edited ${jail.display(real)}: replaced ${what} line ${line}.`, hardLinkNote(before));
        return { content, isError: false, details: { path: real, replacements: count, line } };
      });
    },
  });
}
