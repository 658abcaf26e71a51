import { SkillbeltError } from '@skillbelt/policy';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { quote } from '@skillbelt/skill-format/internal';
import * as z from 'zod/mini';
import { parseJsonObject } from '../../../scan/parse-json-object.ts';
import { MAX_BYTES, MAX_ENTRIES } from '../../install/list-entries.ts';
import { type LoadedFile, memoryTree, type SourceTree } from '../tree/source-tree.ts';
import { download } from './download.ts';
import type { FetchContext } from './fetch-context.ts';
import { openTree } from './open-tree.ts';

/** The second is where the first draft of the format had it. */
const INDEX_PATHS = ['.well-known/agent-skills/index.json', '.well-known/skills/index.json'];

const named = { name: z.string(), description: z.optional(z.string()) };
const entrySchema = z.union([
  z.object({ ...named, type: z.enum(['skill-md', 'archive']), url: z.string(), digest: z.string() }),
  z.object({ ...named, files: z.array(z.string()).check(z.maxLength(MAX_ENTRIES)) }),
]);

/** A skill that a site's index lists. */
export type IndexEntry = z.infer<typeof entrySchema>;

/** A site's list of skills. `invalid` counts the entries that cannot be read. */
export interface WellKnownIndex {
  url: string;
  entries: IndexEntry[];
  invalid: number;
}

/** The index at or below a web address, if the server has one there. */
export async function findIndex(location: string, context: FetchContext): Promise<WellKnownIndex | undefined> {
  const base = new URL(location);
  const isIndex = base.pathname.endsWith('/index.json');
  base.pathname = base.pathname.replace(/\/(\.well-known\/.*)?$|$/, '/');
  for (const url of isIndex ? [location] : INDEX_PATHS.map((path) => new URL(path, base).href)) {
    const listed = await readIndex(url, context);
    if (!listed) continue;
    const entries = listed.flatMap((entry) => z.safeParse(entrySchema, entry).data ?? []);
    return { url, entries, invalid: listed.length - entries.length };
  }
  return undefined;
}

async function readIndex(url: string, context: FetchContext): Promise<unknown[] | undefined> {
  try {
    // Many sites answer every address with their front page.
    const index = parseJsonObject(new TextDecoder().decode(await download(url, context)));
    return Array.isArray(index?.skills) ? index.skills : undefined;
  } catch (error) {
    if (errorCode(error) === 'download-missing') return undefined;
    throw error;
  }
}

/** Downloads one skill of an index, and checks it against the digest that the index states. */
export async function downloadEntry(entry: IndexEntry, index: string, context: FetchContext): Promise<SourceTree> {
  if ('digest' in entry) {
    const location = URL.parse(entry.url, index)?.href ?? entry.url;
    return (await openTree({ type: 'download', location, digest: entry.digest }, context)).tree;
  }
  const files: LoadedFile[] = [];
  let size = 0;
  for (const path of entry.files) {
    const parts = [entry.name, ...path.split('/')];
    if (parts.some((part) => /^\.{0,2}$/.test(part))) {
      throw new SkillbeltError('archive-unsafe', `The index lists ${quote(path)}, which leaves the skill's folder.`);
    }
    const bytes = await download(new URL(parts.map(encodeURIComponent).join('/'), index).href, context);
    size += bytes.length;
    if (size > MAX_BYTES) throw new SkillbeltError('bundle-too-large', 'It holds more than 256 MiB.');
    files.push({ path, bytes, executable: false });
  }
  return memoryTree(files);
}
