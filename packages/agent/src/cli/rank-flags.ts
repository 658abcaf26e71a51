import type { SkillCatalog } from '@skillbelt/discovery';
import { createSkillRetriever, type SkillRetriever } from '@skillbelt/semantic-index';
import type { Command } from 'commander';
import { type CatalogFlags, typedPath, withCatalogFlags } from './flags.ts';
import { note } from './terminal.ts';

/** The flags of a command that ranks skills. */
export interface RankFlags extends CatalogFlags {
  index?: string;
  keywordsOnly?: boolean;
}

export function withRankFlags(command: Command): Command {
  return withCatalogFlags(command)
    .option(
      '--index <file>',
      'an index that must be current (default: .skillbelt/skills-index, if there is one)',
      typedPath,
    )
    .option('--keywords-only', 'load no embedding model');
}

/** Ranks as an agent would, but also a catalog that is small enough to list. */
export function openRetriever(catalog: SkillCatalog, flags: RankFlags): SkillRetriever {
  return createSkillRetriever(catalog, {
    threshold: 0,
    indexFile: flags.index,
    embedder: flags.keywordsOnly ? false : undefined,
    onDiagnostic: ({ message, hint }) => note(`${message} ${hint}`, 'yellow'),
  });
}
