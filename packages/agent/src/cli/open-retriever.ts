import type { SkillCatalog } from '@skillbelt/discovery';
import { createSkillRetriever, type SkillRetriever } from '@skillbelt/semantic-index';
import type { RankFlags } from './index-commands.ts';
import { note } from './terminal.ts';

/** Ranks as an agent would, but also a catalog that is small enough to list. */
export function openRetriever(catalog: SkillCatalog, flags: RankFlags): SkillRetriever {
  return createSkillRetriever(catalog, {
    threshold: 0,
    indexFile: flags.index,
    embedder: flags.keywordsOnly ? false : undefined,
    onDiagnostic: ({ message, hint }) => note(`${message} ${hint}`, 'yellow'),
  });
}
