import type { CatalogSkill } from '@skillbelt/discovery';
import { SkillbeltError } from '@skillbelt/policy';
import { parseFrontmatter } from '@skillbelt/skill-format';
import { embedChecked, embeddedPart, type IndexModel, type SkillEmbedder } from '../embedding/embedder.ts';
import { quantize } from '../vectors/vectors.ts';
import { openingOf } from './opening.ts';
import { requestTone, withoutTone } from './request-tone.ts';
import { textOf } from './skill-files.ts';
import { summaryOf } from './summary.ts';
import type { VectorJournal } from './vector-journal.ts';

export interface EmbedSkillsOptions {
  journal?: VectorJournal;
  batchSize?: number;
  onProgress?: (completed: number, total: number) => void;
  signal?: AbortSignal;
}

export interface EmbeddedSkills {
  /** In the order of the skills. */
  vectors: (Int8Array | undefined)[];
  /** How many the journal did not have. */
  embedded: number;
  /** Absent if there was no skill. */
  model?: IndexModel;
}

/** How much the body's opening counts in a skill's vector, where the name and description count 1. */
const OPENING_WEIGHT = 0.7;

/** The texts that make a skill's vector. `text` holds both, and stands for the skill in the journal. */
interface Entry {
  summary: string;
  opening: string;
  text: string;
}

function entryOf(skill: CatalogSkill): Entry {
  const summary = embeddedPart(`${skill.name.replaceAll('-', ' ')}: ${summaryOf(skill)}`);
  const opening = embeddedPart(openingOf(parseFrontmatter(textOf(skill)).body));
  return { summary, opening, text: `${summary}\n${opening}` };
}

async function embedEntries(embedder: SkillEmbedder, entries: Entry[], signal?: AbortSignal): Promise<Float32Array[]> {
  const embed = async (texts: string[]): Promise<Float32Array[]> =>
    texts.length > 0 ? embedChecked(embedder, texts, { purpose: 'document', signal }) : [];
  const summaries = await embed(entries.map(({ summary }) => summary));
  const openings = await embed(entries.flatMap(({ opening }) => opening || []));
  return summaries.map((summary, at) => {
    const opening = entries[at]?.opening ? openings.shift() : undefined;
    return summary.map((value, dimension) => value + OPENING_WEIGHT * (opening?.[dimension] ?? 0));
  });
}

/** One vector for each skill, from its name, what it says it is for, and the opening of its body. */
export async function embedSkills(
  embedder: SkillEmbedder,
  skills: CatalogSkill[],
  { journal, batchSize = 64, onProgress, signal }: EmbedSkillsOptions = {},
): Promise<EmbeddedSkills> {
  let fingerprint = await embedder.fingerprint?.();
  let embedded = 0;
  let tone: Float32Array | undefined;
  const vectors: (Int8Array | undefined)[] = [];
  const waiting: (Entry & { at: number })[] = [];
  for (const [at, skill] of skills.entries()) {
    const entry = entryOf(skill);
    vectors[at] = journal?.get(entry.text, fingerprint);
    if (!vectors[at]) waiting.push({ ...entry, at });
    if (waiting.length === 0 || (waiting.length < batchSize && at < skills.length - 1)) continue;

    signal?.throwIfAborted();
    const batch = waiting.splice(0);
    // The gain has been measured only with local models, and a hosted one would charge for it in every build.
    if (embedder.local) tone ??= await requestTone(embedder, signal);
    const made = (await embedEntries(embedder, batch, signal)).map((sum) =>
      quantize(tone ? withoutTone(sum, tone) : sum),
    );
    const done = batch.map((each, place) => ({ ...each, vector: made[place] as Int8Array }));
    for (const each of done) vectors[each.at] = each.vector;
    embedded += done.length;
    // A model that had to be downloaded has a fingerprint only now.
    fingerprint ??= await embedder.fingerprint?.();
    journal?.add(done, fingerprint);
    onProgress?.(at + 1, skills.length);
  }

  const dimensions = vectors[0]?.length;
  if (dimensions === undefined) return { vectors, embedded: 0 };
  if (vectors.some((vector) => vector?.length !== dimensions)) {
    journal?.remove();
    throw new SkillbeltError('embedder-invalid', `The embedder ${embedder.id} returned vectors of different lengths.`);
  }
  const { id, local } = embedder;
  return { vectors, embedded, model: { id, fingerprint, dimensions, local } };
}
