import { SkillbeltError } from '@skillbelt/policy';
import { errorCode, errorMessage } from '@skillbelt/policy/internal/errors';
import { embedChecked, embeddedPart, type IndexModel, isSameModel, type SkillEmbedder } from '../embedding/embedder.ts';
import { localEmbedder } from '../embedding/local-embedder.ts';
import type { IndexVersion, SkillIndexStore } from '../store-contract.ts';
import { fileStore, indexPath } from '../stores/blob-store.ts';
import { checkFormat } from '../table/container.ts';
import type { Searcher } from './searcher.ts';

/** A store, and the sentence that says how to build what it should hold. */
export interface IndexSource {
  store: SkillIndexStore;
  remedy: string;
}

/** The source for a store, or for the absolute path of a file. */
export function indexSource(place: string | SkillIndexStore, workspace: string): IndexSource {
  if (typeof place !== 'string') {
    return {
      store: place,
      remedy: 'Run SkillsIndex.builder().store(store).build() with the same sources and options.',
    };
  }
  const output = place === indexPath(workspace) ? '' : ` --output "${place}"`;
  return {
    store: fileStore(place),
    remedy: `Run \`skillbelt index build${output}\` with the same sources and options.`,
  };
}

/** An error about the index, which ends with what to do. */
export function indexError({ store, remedy }: IndexSource, code: string, fault: string): SkillbeltError {
  return new SkillbeltError(code, `The skills index at ${store.location} ${fault}. ${remedy}`);
}

/** The source's present version. */
export async function readVersion(source: IndexSource): Promise<IndexVersion> {
  try {
    const version = await source.store.read();
    if (!version) throw indexError(source, 'index-missing', 'does not exist');
    checkFormat(version.info.format, source.store.location);
    return version;
  } catch (cause) {
    const code = errorCode(cause);
    if (code !== 'index-corrupt' && code !== 'index-version') throw cause;
    throw new SkillbeltError(code, `${errorMessage(cause)} ${source.remedy}`, { cause });
  }
}

/** Searches `version` by its vectors too, if it has any and `embedder` is not false. */
export async function searcherOf(
  source: IndexSource,
  version: IndexVersion,
  embedder?: SkillEmbedder | false,
): Promise<Searcher> {
  const { model } = version.info;
  return { version, embed: model && embedder !== false ? await requestEmbedder(source, model, embedder) : undefined };
}

/** Embeds requests with the model that made an index: the one given or, by default, the local one that it records. */
export async function requestEmbedder(
  source: IndexSource,
  model: IndexModel,
  given?: SkillEmbedder,
): Promise<Searcher['embed']> {
  const embedder = given ?? localEmbedder(model.local);
  const mismatch = (): SkillbeltError => {
    const other = embedder.id === model.id ? 'whose weights or dimensions have changed' : `not by ${embedder.id}`;
    return indexError(source, 'index-model-mismatch', `was made by ${model.id}, ${other}`);
  };
  if (!(await isSameModel(model, embedder))) throw mismatch();
  let confirmed = false;
  return async (text, signal) => {
    const [vector] = await embedChecked(embedder, [embeddedPart(text)], { purpose: 'query', signal });
    // A model that had to be downloaded has a fingerprint only now.
    confirmed ||= await isSameModel(model, embedder);
    if (!confirmed || vector?.length !== model.dimensions) throw mismatch();
    return vector;
  };
}
