import { stripVTControlCharacters } from 'node:util';
import * as z from 'zod';
import { PathFault } from '../../jail/path-fault.ts';
import { HeadAndTail } from '../../output/head-and-tail.ts';
import { withoutBase64 } from '../../output/truncate.ts';
import type { Media, ToolResult } from '../../tool.ts';
import type { PageRequest } from '../read-page.ts';
import { showPicture } from './picture.ts';
import { MAX_PICTURES, type Section, showSections } from './sections.ts';

const MAX_CELL_OUTPUT_BYTES = 10_000;
const PICTURE_TYPES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'];
const TEXT_TYPES = ['text/markdown', 'text/plain', 'text/html'];

/** Jupyter stores a text whole, or as a list of its lines. */
const lines = z.union([z.string(), z.array(z.string()).transform((parts) => parts.join(''))]).catch('');
/** The same thing in several media types. */
const bundle = z.record(z.string(), lines);
const outputSchema = z.object({
  text: lines,
  data: bundle.optional(),
  ename: lines,
  evalue: lines,
  traceback: z.array(z.string()).catch([]),
});
const cellSchema = z.object({
  cell_type: z.string(),
  source: lines,
  outputs: z.array(outputSchema).catch([]),
  attachments: z.record(z.string(), bundle).catch({}),
});
const notebookSchema = z.object({ cells: z.array(cellSchema) });

/** A Jupyter notebook as its cells, with plots in `media`. Returns nothing for a file that does not parse as one. */
export async function showNotebook(bytes: Buffer, request: PageRequest): Promise<ToolResult | undefined> {
  const cells = cellsOf(bytes);
  return cells && showSections({ unit: 'cell', items: cells, read: showCell }, request);
}

function cellsOf(bytes: Buffer): z.output<typeof cellSchema>[] | undefined {
  try {
    return notebookSchema.parse(JSON.parse(new TextDecoder().decode(bytes))).cells;
  } catch {
    // A notebook with a merge conflict is shown as text, so that it can be repaired.
    return undefined;
  }
}

async function showCell(cell: z.output<typeof cellSchema>, number: number): Promise<Section> {
  const media: Media[] = [];
  const texts: string[] = [];
  for (const { text, data, ename, evalue, traceback } of cell.outputs) {
    const failure = ename && [`${ename}: ${evalue}`, ...traceback].join('\n');
    texts.push(data ? await showBundle(data, media) : failure || text);
  }
  for (const data of Object.values(cell.attachments)) texts.push(await showBundle(data, media));

  const output = new HeadAndTail(MAX_CELL_OUTPUT_BYTES);
  output.add(Buffer.from(withoutBase64(stripVTControlCharacters(texts.map((text) => text.trimEnd()).join('\n')))));
  const source = `--- Cell ${number} (${cell.cell_type}) ---\n${withoutBase64(cell.source)}`;
  return { text: texts.length > 0 ? `${source}\n--- Output ---\n${output.text()}` : source, media };
}

/** The text of one output. Its picture, if it has one, is added to `media`. */
async function showBundle(data: Record<string, string>, media: Media[]): Promise<string> {
  const first = (types: string[]): string | undefined => types.map((type) => data[type]).find(Boolean);
  const picture = first(PICTURE_TYPES);
  if (!picture) return first(TEXT_TYPES) ?? `[Output of type ${Object.keys(data).join(', ')}]`;
  if (media.length >= MAX_PICTURES) return `[A picture, left out: a cell shows at most ${MAX_PICTURES}.]`;
  try {
    const shown = await showPicture(Buffer.from(picture, 'base64'));
    media.push(...(shown.media ?? []));
    return `[${shown.content}]`;
  } catch (error) {
    if (error instanceof PathFault) return '[A picture that is damaged or too large to show.]';
    throw error;
  }
}
