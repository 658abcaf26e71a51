import type { SkillCatalog } from '@skillbelt/discovery';
import { errorCode, errorMessage } from '@skillbelt/policy/internal/errors';
import type { Diagnostic } from '@skillbelt/skill-format';
import { type CatalogChanges, catalogChanges, countChanges } from '../build/catalog-changes.ts';
import { embedSkills } from '../build/embed-skills.ts';
import { UNCACHED_SKILLS } from '../build/skill-files.ts';
import { indexedSkills, skillRecords } from '../build/skill-records.ts';
import { attempt, cacheFile, writeCacheFile } from '../cache/cache-file.ts';
import type { IndexModel, SkillEmbedder } from '../embedding/embedder.ts';
import { localEmbedder } from '../embedding/local-embedder.ts';
import { trustedEmbedder } from '../embedding/trusted-embedder.ts';
import { DEFAULT_LIMIT, DEFAULT_THRESHOLD } from '../settings.ts';
import { INDEX_FORMAT, type IndexInfo } from '../store-contract.ts';
import { readIfExists } from '../table/container.ts';
import { decodeIndex, encodeIndex } from '../table/index-file.ts';
import { SkillTable } from '../table/skill-table.ts';
import { updateTable } from '../table/update-table.ts';
import { type IndexSource, indexError, readVersion, requestEmbedder, searcherOf } from './open-index.ts';
import type { Searcher } from './searcher.ts';

/** A catalog, and where its index would be. */
export interface CatalogContext {
  catalog: SkillCatalog;
  source: IndexSource;
  embedder?: SkillEmbedder | false;
  userDirectory?: string;
  onDiagnostic?: (diagnostic: Diagnostic) => void;
}

function infoOf(catalog: SkillCatalog, model?: IndexModel): IndexInfo {
  const skills = indexedSkills(catalog).length;
  return { format: INDEX_FORMAT, skills, threshold: DEFAULT_THRESHOLD, retrievalLimit: DEFAULT_LIMIT, model };
}

function staleError(source: IndexSource, changes: CatalogChanges): Error {
  const [first] = [...changes.changed.map(({ name }) => name), ...changes.removed];
  const others = countChanges(changes) > 1 ? ` and ${countChanges(changes) - 1} more` : '';
  return indexError(source, 'index-stale', `is out of date for ${JSON.stringify(first)}${others}`);
}

function fallbackWarning(error: unknown): Diagnostic {
  const code = errorCode(error) ?? 'embedder-failed';
  return { severity: 'warning', code, message: errorMessage(error), hint: 'Keywords rank what the index cannot.' };
}

/** Brings `base` up to date with the catalog. The changed skills get keywords but no vector. */
function catchUp(catalog: SkillCatalog, base: SkillTable | undefined, changes: CatalogChanges): Promise<SkillTable> {
  return updateTable(base, {
    info: infoOf(catalog, base?.info.model),
    upserts: skillRecords(changes),
    removals: changes.removed,
  });
}

/** Searches the index that the host asked for. Anything wrong with it is an error. */
export async function requiredSearcher({
  catalog,
  source,
  embedder,
  userDirectory,
}: CatalogContext): Promise<Searcher> {
  const version = await readVersion(source);
  const changes = await catalogChanges(catalog, version, userDirectory);
  if (countChanges(changes) > 0) throw staleError(source, changes);
  const { model, skills, threshold } = version.info;
  if (embedder && !model && skills > threshold) {
    throw indexError(source, 'index-model-mismatch', `has no vectors of ${embedder.id}`);
  }
  return searcherOf(source, version, embedder);
}

/** Searches the index as far as it is sound and current, and by keywords for the rest. */
export async function foundSearcher(context: CatalogContext): Promise<Searcher> {
  const { catalog, source, embedder, userDirectory, onDiagnostic } = context;
  const warn = (error: unknown): undefined => {
    if (errorCode(error) !== 'index-missing')
      onDiagnostic?.({ ...fallbackWarning(error), path: source.store.location });
  };
  const found = await readVersion(source).catch(warn);
  if (!found) return keywordSearcher(context);
  const changes = await catalogChanges(catalog, found, userDirectory);
  let version = found;
  if (countChanges(changes) > 0) {
    warn(staleError(source, changes));
    // An index that is searched inside a database cannot be brought up to date in memory.
    if (!(found instanceof SkillTable)) return keywordSearcher(context);
    version = await catchUp(catalog, found, changes);
  }
  const { model } = version.info;
  if (!model || embedder === false) return { version };

  let embed = await Promise.resolve()
    .then(() => requestEmbedder(source, model, embedder ?? trustedEmbedder(model, catalog.workspace)))
    .catch(warn);
  return {
    version,
    embed: async (text, signal) =>
      embed?.(text, signal).catch((error) => {
        signal?.throwIfAborted();
        // A service may recover. A local model that did not load would only stall every request.
        if (!embedder) embed = undefined;
        return warn(error);
      }),
  };
}

/** Searches by keywords, through an index in the user's cache that follows the files. */
export async function keywordSearcher({ catalog, userDirectory }: CatalogContext): Promise<Searcher> {
  const worthCaching = catalog.skills.filter(({ path }) => path).length > UNCACHED_SKILLS;
  const file = worthCaching ? cacheFile('keywords', catalog.roots, userDirectory) : undefined;
  const bytes = file ? attempt(() => readIfExists(file)) : undefined;
  const cached = bytes && attempt(() => decodeIndex(bytes, 'the cache'));
  const changes = await catalogChanges(catalog, cached, userDirectory);
  if (cached && countChanges(changes) === 0) return { version: cached };
  const version = await catchUp(catalog, cached, changes);
  if (file) attempt(() => writeCacheFile(file, encodeIndex(version.info, version.columns)));
  return { version };
}

/** Searches a catalog that is too small to need an index, with the host's embedder or else an installed default model. */
export async function smallSearcher(context: CatalogContext): Promise<Searcher> {
  if (context.embedder !== undefined) return embeddedSearcher(context);
  const embedder = localEmbedder({ offline: true });
  // Only weights that are on disk have a fingerprint.
  if (!(await embedder.fingerprint?.())) return embeddedSearcher(context);
  return embeddedSearcher({ ...context, embedder }).catch((error) => {
    if (errorCode(error) !== 'peer-missing') context.onDiagnostic?.(fallbackWarning(error));
    return embeddedSearcher(context);
  });
}

async function embeddedSearcher({ catalog, source, embedder, userDirectory }: CatalogContext): Promise<Searcher> {
  const all = await catalogChanges(catalog, undefined, userDirectory);
  const { vectors, model } = embedder ? await embedSkills(embedder, all.changed) : { vectors: [], model: undefined };
  const upserts = skillRecords(all, vectors);
  const version = await updateTable(undefined, { info: infoOf(catalog, model), upserts, removals: [] });
  return searcherOf(source, version, embedder);
}
