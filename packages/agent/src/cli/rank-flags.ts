import type { SkillCatalog } from '@skillbelt/discovery';
import { createSkillRetriever, type SkillRetriever } from '@skillbelt/semantic-index';
import type { Command } from 'commander';
import { isEnabled, rankingOptions } from './catalog-options.ts';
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
  const configured = rankingOptions(flags);
  return createSkillRetriever(catalog, {
    ...configured,
    threshold: 0,
    indexFile: flags.index ?? configured.indexFile,
    embedder: flags.keywordsOnly ? false : configured.embedder,
    userDirectory: flags.userDirectory,
    filter: (name) => isEnabled(catalog.get(name) ?? { name }, flags),
    onDiagnostic: ({ message, hint }) => note(`${message} ${hint}`, 'yellow'),
  });
}
