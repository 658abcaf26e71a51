import { resolve } from 'node:path';
import { errorCode } from '@skillbelt/policy/internal/errors';
import * as z from 'zod';
import { EFFECTS } from '../annotations.ts';
import { atPath } from '../jail/at-path.ts';
import { Jail } from '../jail/jail.ts';
import type { AccessOptions } from '../jail/options.ts';
import { pathSchema } from '../jail/path-schema.ts';
import { requireFolder } from '../jail/pinned.ts';
import { touchedPath } from '../jail/touched-path.ts';
import { visibleEntries } from '../jail/visible-entries.ts';
import { lazy } from '../lazy.ts';
import { offsetSchema, pageOf } from '../output/page.ts';
import { printable } from '../output/truncate.ts';
import { defineTool, type Tool, type ToolResult } from '../tool.ts';

const MAX_ENTRIES = 1000;
/** These folders are listed but not opened, since they would fill the page before any of the project's own files. */
const UNOPENED = new Set(['.git', 'node_modules']);

const inputSchema = lazy(() =>
  z.object({
    path: pathSchema().optional().describe('The folder; the workspace by default'),
    depth: z.int().min(1).optional().describe('How many levels to show; 1 by default'),
    offset: offsetSchema(),
  }),
);

/** `ListDirectory`: the entries of a folder, to a depth. */
export function listDirectoryTool(options: AccessOptions): Tool {
  const jail = new Jail(options);
  return defineTool({
    name: 'ListDirectory',
    annotations: EFFECTS.reads,
    description:
      'Lists a folder by name. A folder ends in / and a link in @. ' +
      'Links, .git and node_modules are opened only when they are the path.',
    inputSchema: inputSchema(),
    touches: ({ path }) => [touchedPath(jail, path || '.', { search: true })],
    run: ({ path, ...request }, { signal }) =>
      atPath(jail, path || '.', 'discover', (real) => listFolder(jail, real, { ...request, signal })),
  });
}

/** One page of the entries below a checked, real folder. */
export async function listFolder(
  jail: Jail,
  root: string,
  { depth = 1, offset = 0, signal, skip }: { depth?: number; offset?: number; signal?: AbortSignal; skip?: string },
): Promise<ToolResult> {
  requireFolder(root);
  const lines: string[] = [];

  async function visit(relativePath: string, levels: number): Promise<void> {
    signal?.throwIfAborted();
    for (const entry of await visibleEntries(jail, resolve(root, relativePath))) {
      if (lines.length > offset + MAX_ENTRIES) return;
      const path = relativePath + entry.name;
      if (path === skip) continue;
      lines.push(printable(path + (entry.isDirectory() ? '/' : entry.isSymbolicLink() ? '@' : '')));
      if (levels === 1 || !entry.isDirectory() || UNOPENED.has(entry.name)) continue;
      await visit(`${path}/`, levels - 1).catch((error: unknown) => {
        if (signal?.aborted || !errorCode(error)) throw error;
        lines.push(`${lines.pop()} (cannot be opened)`);
      });
    }
  }

  await visit('', depth);
  return pageOf(lines, { offset, limit: MAX_ENTRIES }, 'The folder is empty.');
}
