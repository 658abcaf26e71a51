import { setImmediate } from 'node:timers/promises';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { extractText, getDocumentProxy } from 'unpdf';
import { PathFault } from '../../jail/path-fault.ts';
import type { ToolResult } from '../../tool.ts';
import { binaryFault } from '../file-kind.ts';
import type { PageRequest } from '../read-page.ts';
import { type DocumentRequest, type Section, showSections } from './sections.ts';

const MAX_PAGES = 100_000;
const NO_TEXT = '[This page has no text that can be read. To see it, render it to a PNG and read that.]';

/** The text of a PDF, by page. */
export async function showPdf(bytes: Buffer, request: DocumentRequest): Promise<ToolResult> {
  const wanted = { ...request, ...pageRange(request.pages) };
  // PDF.js takes over the bytes that it is given, and prints its warnings to stdout, which may be an MCP stream.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch(async (error: unknown) => {
    const cause = Object(error).name === 'PasswordException' ? 'It needs a password.' : errorMessage(error);
    throw await binaryFault(bytes, bytes.length, `The PDF cannot be opened. ${cause}`);
  });
  async function read(number: number): Promise<Section> {
    await setImmediate();
    const { text } = await extractText(pdf, { pages: [number], mergePages: true });
    return { text: `--- Page ${number} of ${pdf.numPages} ---\n${text.trim() || NO_TEXT}` };
  }
  const items = Array.from({ length: Math.min(pdf.numPages, MAX_PAGES) }, (_, index) => index + 1);
  try {
    return await showSections({ unit: 'page', items, read }, wanted);
  } finally {
    await pdf.loadingTask.destroy();
  }
}

function pageRange(pages: string | undefined): PageRequest {
  if (!pages?.trim()) return {};
  const [first = 1, last = first] = pages.split('-').map((page) => Number(page) || Number.POSITIVE_INFINITY);
  if (last < first) throw new PathFault('invalid-input', `has no pages ${pages}. Give the lower number first.`);
  return { offset: first, limit: last - first + 1 };
}
