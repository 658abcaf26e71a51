import type { Row } from '../suite.ts';

/** The figures that open the page: a suite, the start of a case's title, and the start of its comparison's name. */
const HEADLINES: [suite: string, title: string, beside?: string][] = [
  ['ranking', 'Keywords and embeddings: first-place misses, mean'],
  ['plain-words', 'Top-ten misses, everyday-held-out'],
  ['index', 'Prompt tokens for skills, 2,000'],
  ['index', 'Index build'],
  ['index-scale', 'Index search'],
  ['catalog', 'First loadCatalog, 10,000', 'pi'],
  ['file-tools', 'Read, 2,000 lines', 'pi'],
  ['shell', 'Bash, read-only, later calls', 'sandbox-runtime'],
  ['agent', 'agent.chat, 200 steps', 'the bare AI SDK loop with'],
  ['getting-skills', 'install', 'skills experimental_install'],
];

/** The rows of those figures. */
export function headlines(rowsOf: (suite: string) => Row[]): Row[] {
  return HEADLINES.map(([suite, title, beside = '']) => {
    const row = rowsOf(suite).find(
      (each) => each.case.startsWith(title) && (each.beside?.name ?? '').startsWith(beside),
    );
    if (!row) throw new Error(`The suite "${suite}" has no case that starts with "${title}".`);
    return row;
  });
}
