import { hash } from 'node:crypto';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { localEmbedder, type SkillEmbedder } from '@skillbelt/semantic-index';
import type { SuiteContext } from '../suite.ts';

/** The default model, with every vector kept in the scratch folder, so that 100,000 skills are embedded only once. */
export function cachingEmbedder({ scratch }: Pick<SuiteContext, 'scratch'>): SkillEmbedder & Disposable {
  const model = localEmbedder();
  const database = new DatabaseSync(join(scratch, 'vectors.db'));
  database.exec('PRAGMA synchronous = OFF; CREATE TABLE IF NOT EXISTS vectors (key TEXT PRIMARY KEY, vector BLOB)');
  const find = database.prepare('SELECT vector FROM vectors WHERE key = ?');
  const keep = database.prepare('INSERT INTO vectors VALUES (?, ?)');
  return {
    ...model,
    embed: (texts, options) =>
      Array.fromAsync(texts, async (text) => {
        const key = hash('sha256', `${model.id} ${options.purpose} ${text}`, 'base64');
        const known = find.get(key)?.vector as Uint8Array | undefined;
        if (known) return new Float32Array(known.slice().buffer);
        const vector = new Float32Array((await model.embed([text], options))[0] ?? []);
        keep.run(key, vector);
        return vector;
      }),
    [Symbol.dispose]: () => database.close(),
  };
}
