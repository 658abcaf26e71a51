import type { SkillCatalog } from '@skillbelt/discovery';
import { errorCode, errorMessage } from '@skillbelt/policy/internal/errors';
import type { Diagnostic } from '@skillbelt/skill-format';
import { type CatalogChanges, catalogChanges, countChanges, UNCACHED_SKILLS } from '../build/catalog-changes.ts';
import { embedSkills } from '../build/embed-skills.ts';
import { indexedSkills, skillRecords } from '../build/skill-records.ts';
import { attempt, cacheFile, writeCacheFile } from '../cache/cache-file.ts';
import type { IndexModel, SkillEmbedder } from '../embedding/embedder.ts';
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

/** `base` in step with the catalog. What changed has keywords and no vector. */
function catchUp(
  catalog: SkillCatalog,
  base: SkillTable | undefined,
  { changed, removed }: CatalogChanges,
): Promise<SkillTable> {
  return updateTable(base, {
    info: infoOf(catalog, base?.info.model),
    upserts: skillRecords(changed),
    removals: removed,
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

/** Searches the index file as far as it is sound and current, and by keywords for the rest. */
export async function foundSearcher(context: CatalogContext): Promise<Searcher> {
  const { catalog, source, embedder, userDirectory, onDiagnostic } = context;
  const warn = (error: unknown): undefined => {
    const code = errorCode(error) ?? 'embedder-failed';
    const finding = { code, message: errorMessage(error), hint: 'Keywords rank what the index cannot.' };
    if (code !== 'index-missing') onDiagnostic?.({ severity: 'warning', ...finding, path: source.store.location });
  };
  const found = await readVersion(source).catch(warn);
  if (!(found instanceof SkillTable)) return keywordSearcher(context);
  const changes = await catalogChanges(catalog, found, userDirectory);
  if (countChanges(changes) > 0) warn(staleError(source, changes));
  const version = countChanges(changes) > 0 ? await catchUp(catalog, found, changes) : found;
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

/** Searches a catalog that is too small to need an index. It is embedded on the spot if the host gave an embedder. */
export async function smallSearcher({ catalog, source, embedder }: CatalogContext): Promise<Searcher> {
  const skills = indexedSkills(catalog);
  const { vectors, model } = embedder ? await embedSkills(embedder, skills) : { vectors: [], model: undefined };
  const upserts = skillRecords(skills, vectors);
  const version = await updateTable(undefined, { info: infoOf(catalog, model), upserts, removals: [] });
  return searcherOf(source, version, embedder);
}
