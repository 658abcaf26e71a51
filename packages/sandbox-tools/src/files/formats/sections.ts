import { PathFault } from '../../jail/path-fault.ts';
import { firstBytes, MAX_OUTPUT_BYTES, withNotes } from '../../output/truncate.ts';
import type { Media, ToolResult } from '../../tool.ts';
import type { PageRequest } from '../read-page.ts';

/** The most pictures in one result. */
export const MAX_PICTURES = 5;

/** Which part of a file to show. In a PDF or a notebook, `offset` and `limit` count pages or cells. */
export interface DocumentRequest extends PageRequest {
  /** A page of a PDF, or a range such as `1-5`. */
  pages?: string | undefined;
}

/** One page of a PDF, or one cell of a notebook. */
export interface Section {
  text: string;
  media?: Media[];
}

/** A file that is shown section by section. */
interface Sections<Item> {
  /** What a section is called. */
  unit: 'page' | 'cell';
  items: readonly Item[];
  /** `number` counts from 1. */
  read(item: Item, number: number): Promise<Section>;
}

/** As many whole sections as fit in one result, and how to get the next. */
export async function showSections<Item>(
  { unit, items, read }: Sections<Item>,
  request: PageRequest,
): Promise<ToolResult> {
  const count = items.length;
  if (count === 0) return { content: `[The file has no ${unit}s.]`, isError: false };
  const first = request.offset || 1;
  if (first > count) throw new PathFault('offset-past-end', `ends at ${unit} ${count}. Ask for an earlier ${unit}.`);
  const texts: string[] = [];
  const media: Media[] = [];
  let room = MAX_OUTPUT_BYTES;
  for (const item of items.slice(first - 1, first - 1 + (request.limit ?? count))) {
    request.signal?.throwIfAborted();
    const { text, media: pictures = [] } = await read(item, first + texts.length);
    room -= Buffer.byteLength(text) + 2;
    if (texts.length > 0 && (room < 0 || media.length + pictures.length > MAX_PICTURES)) break;
    const shown = firstBytes(text);
    texts.push(withNotes(shown, shown !== text && `The rest of this ${unit} does not fit in a result.`));
    media.push(...pictures);
  }
  const last = first + texts.length - 1;
  const truncated = last < count;
  const content = withNotes(
    texts.join('\n\n'),
    truncated && `Showing ${unit}s ${first}-${last} of ${count}. Continue with offset=${last + 1}.`,
  );
  return { content, isError: false, ...(media.length > 0 && { media }), details: { [`${unit}s`]: count, truncated } };
}
