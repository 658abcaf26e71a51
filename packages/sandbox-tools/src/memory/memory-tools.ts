import { isFolder, lstatIfExists } from '@skillbelt/policy/internal/paths';
import * as z from 'zod';
import { EFFECTS } from '../annotations.ts';
import { editFile, overwriteFile } from '../files/change-file.ts';
import { listFolder } from '../files/list-directory.ts';
import { showFile } from '../files/read.ts';
import { replaceText } from '../files/replace-text.ts';
import { inTurn } from '../in-turn.ts';
import { atPath } from '../jail/at-path.ts';
import type { Operation } from '../jail/options.ts';
import { pathSchema } from '../jail/path-schema.ts';
import { lazy } from '../lazy.ts';
import { defineTool, type Tool } from '../tool.ts';
import { insertLines } from './insert-lines.ts';
import { createUsersFolder } from './memory-folders.ts';
import { checkFormat, FORMAT_FILE } from './memory-format.ts';
import { MemoryJail, type MemoryOptions } from './memory-jail.ts';
import { moveNote, removeNote } from './move-and-remove.ts';

const schemas = lazy(() => {
  const path = pathSchema().min(1).describe('Such as /memories/preferences.md');
  const position = z.int().min(0).optional();
  return {
    view: z.object({
      path: pathSchema().optional().describe('A note or a folder; /memories by default'),
      offset: position.describe('Only to continue, as a result tells you'),
      column: position.describe('Only to continue, as a result tells you'),
    }),
    create: z.object({ path, file_text: z.string() }),
    replace: z.object({ path, old_str: z.string().min(1), new_str: z.string() }),
    insert: z.object({
      path,
      insert_line: z.int().min(0).describe('The line to insert after; 0 for the top'),
      insert_text: z.string(),
    }),
    delete: z.object({ path }),
    rename: z.object({ old_path: path, new_path: path }),
  };
});

/** The six memory tools. They write in the memory folder, whatever `write` says, and reach nothing else. */
export function memoryTools(options: MemoryOptions): Tool[] {
  const jail = new MemoryJail(options);
  const history = options.readHistory ?? new Map();

  function atNote<Result>(note: string, operation: Operation, act: (real: string) => Promise<Result>): Promise<Result> {
    return atPath(jail, note, operation, async (real) => {
      if (operation === 'write' && options.user !== undefined) createUsersFolder(jail.folders);
      await checkFormat(jail.root, { stamp: operation === 'write' });
      return act(real);
    });
  }

  function change(note: string, done: string, act: (real: string) => Promise<unknown>): Promise<string> {
    jail.check(note, 'read');
    return atNote(note, 'write', async (real) => {
      await act(real);
      return `${done} ${jail.display(real)}.`;
    });
  }

  return [
    defineTool({
      name: 'MemoryView',
      annotations: EFFECTS.reads,
      description: 'Lists the notes in your long-term memory, or shows one with line numbers.',
      inputSchema: schemas().view,
      run: ({ path, ...page }, { signal }) =>
        atNote(path || '/memories', 'read', async (real) => {
          if (real === jail.root && !lstatIfExists(real)) return 'There are no notes yet.';
          if (!isFolder(real)) return showFile(real, history, { ...page, signal });
          return listFolder(jail, real, { offset: page.offset, depth: 8, skip: FORMAT_FILE, signal });
        }),
    }),
    defineTool({
      name: 'MemoryCreate',
      annotations: EFFECTS.replaces,
      description: 'Saves a note in your long-term memory. To replace a note, view it first.',
      inputSchema: schemas().create,
      run: ({ path, file_text }, { signal }) =>
        change(path, 'Saved', (real) => overwriteFile(real, file_text, { history, signal })),
    }),
    defineTool({
      name: 'MemoryStrReplace',
      annotations: EFFECTS.changes,
      description: 'Replaces text that occurs once in a note.',
      inputSchema: schemas().replace,
      run: ({ path, old_str: oldText, new_str: newText }, { signal }) =>
        change(path, 'Edited', (real) =>
          editFile(real, (old) => replaceText(old, { oldText, newText }), { history, signal }),
        ),
    }),
    defineTool({
      name: 'MemoryInsert',
      annotations: EFFECTS.adds,
      description: 'Inserts lines into a note.',
      inputSchema: schemas().insert,
      run: ({ path, insert_line, insert_text }, { signal }) =>
        change(path, 'Edited', (real) =>
          editFile(real, (old) => insertLines(old, insert_line, insert_text), { history, signal }),
        ),
    }),
    defineTool({
      name: 'MemoryDelete',
      annotations: EFFECTS.replaces,
      description: 'Deletes a note, or a folder of notes.',
      inputSchema: schemas().delete,
      run: ({ path }) => change(path, 'Deleted', (real) => inTurn(real, () => removeNote(jail, real))),
    }),
    defineTool({
      name: 'MemoryRename',
      annotations: EFFECTS.changes,
      description: 'Renames or moves a note, or a folder of notes.',
      inputSchema: schemas().rename,
      async run({ old_path, new_path }) {
        const to = jail.check(new_path, 'write');
        await change(old_path, 'Renamed', (from) => inTurn(from, () => moveNote(jail, from, to)));
        return `Renamed ${old_path} to ${jail.display(to)}.`;
      },
    }),
  ];
}
