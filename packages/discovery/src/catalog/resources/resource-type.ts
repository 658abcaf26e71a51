import { extname } from 'node:path';

/** What a resource is for, going by its extension. */
export type ResourceType = 'instructions' | 'code' | 'data';

const INSTRUCTIONS = new Set('md markdown mdx txt rst adoc yaml yml json'.split(' '));
const CODE = new Set(
  [
    'sh bash zsh fish ps1 bat cmd',
    'js mjs cjs jsx ts mts cts tsx',
    'py rb pl php lua r jl sql',
    'go rs java kt scala swift c h cc cpp hpp cs',
  ].flatMap((line) => line.split(' ')),
);

export function resourceType(path: string): ResourceType {
  const extension = extname(path).slice(1).toLowerCase();
  return INSTRUCTIONS.has(extension) ? 'instructions' : CODE.has(extension) ? 'code' : 'data';
}
