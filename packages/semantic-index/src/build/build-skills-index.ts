import { isDeepStrictEqual } from 'node:util';
import { loadCatalog, type SkillCatalog, type SkillSource } from '@skillbelt/discovery';
import { SkillbeltError } from '@skillbelt/policy';
import { errorCode } from '@skillbelt/policy/internal/errors';
import type { Diagnostic } from '@skillbelt/skill-format';
import { cacheFile } from '../cache/cache-file.ts';
import { type IndexModel, isSameModel, type SkillEmbedder } from '../embedding/embedder.ts';
import { localEmbedder } from '../embedding/local-embedder.ts';
import { checkSettings, DEFAULT_LIMIT, DEFAULT_THRESHOLD } from '../settings.ts';
import { INDEX_FORMAT, type IndexVersion, type SkillIndexStore } from '../store-contract.ts';
import { fileStore, indexPath } from '../stores/blob-store.ts';
import { requireIndexOrNothing } from '../table/container.ts';
import { catalogChanges, countChanges } from './catalog-changes.ts';
import { embedSkills } from './embed-skills.ts';
import { checkIndexOptions, type SkillsIndexOptions } from './index-options.ts';
import { indexedSkills, skillRecords } from './skill-records.ts';
import { VectorJournal } from './vector-journal.ts';

/** What a build of the index did. */
export interface SkillsIndexResult {
  /** The file's absolute path, or the store's location. */
  location: string;
  /** How many skills the index holds. */
  skills: number;
  /** How many skills were new or changed. */
  changed: number;
  /** How many skills were embedded in this run. */
  embedded: number;
  /** How many skills were removed from the index. */
  removed: number;
  /** The index was current, so nothing was written. */
  unchanged: boolean;
  /** Absent for an index of keywords alone. */
  model?: IndexModel;
  /** What loading the catalog found. */
  sources: SkillSource[];
  /** The problems that loading the catalog found. */
  diagnostics: Diagnostic[];
}

const CONFLICT_RETRIES = 2;
const SOURCE_FAULTS = ['source-missing', 'package-invalid'];

/** Builds an index, or brings one up to date. It embeds only what changed, and resumes a build that was cut short. */
export async function buildSkillsIndex(options: SkillsIndexOptions = {}): Promise<SkillsIndexResult> {
  checkIndexOptions(options);
  checkSettings(options);
  const catalog = loadCatalog(options);
  // A mistyped folder must not replace a good index by an empty one.
  const fault = catalog.diagnostics.find(
    ({ severity, code }) => severity === 'error' && (options.strict || SOURCE_FAULTS.includes(code)),
  );
  if (fault) throw new SkillbeltError('catalog-invalid', [fault.path, fault.message].filter(Boolean).join(': '));
  const file = indexPath(catalog.workspace, options.outputFile, options.userDirectory);
  // Whatever is at the default path is Skillbelt's own, however damaged.
  if (!options.store && file !== indexPath(catalog.workspace)) requireIndexOrNothing(file);
  const store = options.store ?? fileStore(file);
  for (let retries = 0; ; retries++) {
    try {
      return await publish(catalog, store, options);
    } catch (error) {
      if (errorCode(error) !== 'index-conflict' || retries === CONFLICT_RETRIES) throw error;
    }
  }
}

/** The store's present version, if what it holds can be kept. */
async function reusableVersion(store: SkillIndexStore, embedder?: SkillEmbedder): Promise<IndexVersion | undefined> {
  const version = await store.read().catch((error) => {
    if (errorCode(error) === 'index-corrupt' || errorCode(error) === 'index-version') return undefined;
    throw error;
  });
  if (version?.info.format !== INDEX_FORMAT) return undefined;
  const { model } = version.info;
  return (model && embedder ? await isSameModel(model, embedder) : !model && !embedder) ? version : undefined;
}

async function publish(
  catalog: SkillCatalog,
  store: SkillIndexStore,
  options: SkillsIndexOptions,
): Promise<SkillsIndexResult> {
  const { threshold = DEFAULT_THRESHOLD, retrievalLimit = DEFAULT_LIMIT, userDirectory, signal } = options;
  const { location } = store;
  const skills = indexedSkills(catalog).length;
  const embedder = (skills > threshold && (options.embedder ?? localEmbedder())) || undefined;
  const base = options.force ? undefined : await reusableVersion(store, embedder);
  const changes = await catalogChanges(catalog, base, userDirectory);
  const { changed, removed } = changes;

  const journal = embedder && new VectorJournal(cacheFile('builds', [location, embedder.id], userDirectory));
  const made = embedder && (await embedSkills(embedder, changed, { ...options, journal }));
  const [before, after] = [base?.info.model, made?.model];
  // Some differences between two models of one name show only once the new one has run.
  if (before && after && (before.dimensions !== after.dimensions || before.fingerprint !== after.fingerprint)) {
    return publish(catalog, store, { ...options, force: true });
  }

  const model = after ?? before;
  const info = { format: INDEX_FORMAT, skills, threshold, retrievalLimit, ...(model && { model }) };
  const unchanged =
    countChanges(changes) === 0 && isDeepStrictEqual(info, base?.info) && !(await base?.wantsRewrite?.());
  signal?.throwIfAborted();
  if (!unchanged) {
    await store.write({ base, info, upserts: skillRecords(changes, made?.vectors, signal), removals: removed, signal });
  }
  journal?.remove();
  const counts = { skills, changed: changed.length, embedded: made?.embedded ?? 0, removed: removed.length };
  return { location, ...counts, unchanged, model, sources: catalog.sources, diagnostics: catalog.diagnostics };
}
