import * as z from 'zod';
import { lazy } from '../lazy.ts';
import type { ToolResult } from './tool-result.ts';
import { linesThatFit, withNotes } from './truncate.ts';

/** The last result that paging can reach, which bounds what a search holds in memory. */
const MAX_OFFSET = 100_000;

/** The `offset` of a tool's input. */
export const offsetSchema = lazy(() => z.int().min(0).max(MAX_OFFSET).optional().describe('How many results to skip'));

/** A window on a list of results. `offset` is how many to skip. */
export interface Page {
  offset: number;
  limit: number;
}

/** One page of results, and how to get the next. `results` starts at the very first, and runs past the page if it can. */
export function pageOf(results: readonly string[], { offset, limit }: Page, empty: string): ToolResult {
  const shown = linesThatFit(results.slice(offset, offset + limit));
  const end = offset + shown.length;
  const truncated = end < results.length;
  const nothing = results.length === 0 ? empty : `There are only ${results.length} results. Use a smaller offset.`;
  const content = withNotes(
    shown.join('\n') || nothing,
    truncated &&
      `Results ${offset + 1}-${end}, and there are more. Continue with offset=${end}, or narrow the request.`,
  );
  return { content, isError: false, details: { count: shown.length, truncated } };
}
