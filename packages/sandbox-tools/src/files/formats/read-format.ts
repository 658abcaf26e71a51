import { PathFault } from '../../jail/path-fault.ts';
import type { PinnedFile } from '../../jail/pinned.ts';
import type { ToolResult } from '../../tool.ts';
import { readWhole } from '../whole-file.ts';
import type { DocumentRequest } from './sections.ts';

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are part of the formats' signatures
const PICTURE_SIGNATURE = /^(?:\x89PNG\r\n\x1a\n|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP)/s;

/** Shows a picture, a PDF or a notebook, and returns nothing for any other file. Each reader loads on first use. */
export async function readFormat(
  real: string,
  file: PinnedFile,
  head: Buffer,
  request: DocumentRequest,
): Promise<ToolResult | undefined> {
  const signature = head.toString('latin1', 0, 12);
  if (signature.startsWith('%PDF-')) return (await import('./pdf.ts')).showPdf(await readWhole(file), request);
  if (request.pages) throw new PathFault('invalid-input', 'is not a PDF, so it has no pages. Use offset and limit.');
  if (PICTURE_SIGNATURE.test(signature)) return (await import('./picture.ts')).showPicture(await readWhole(file));
  if (!/\.ipynb$/i.test(real)) return undefined;
  return (await import('./notebook.ts')).showNotebook(await readWhole(file), request);
}
