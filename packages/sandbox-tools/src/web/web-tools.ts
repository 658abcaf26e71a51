import type { Tool } from '../tool.ts';
import { webFetchTool } from './web-fetch-tool.ts';
import type { WebOptions } from './web-options.ts';
import { webSearchTool } from './web-search-tool.ts';

/** The tools that the `web` option asks for. */
export function webTools(web: boolean | WebOptions | undefined): Tool[] {
  if (!web) return [];
  const options = web === true ? {} : web;
  return [
    ...(options.fetch === false ? [] : [webFetchTool(options)]),
    ...(options.search === false ? [] : [webSearchTool(options)]),
  ];
}
