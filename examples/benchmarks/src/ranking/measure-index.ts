import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { localEmbedder, type SkillsIndex, type SkillsIndexOptions } from '@skillbelt/semantic-index';
import { timeSideBySide } from '../measure.ts';
import { inTurn } from './ranking-inputs.ts';

/**
 * One build in a process of its own. The time includes loading the catalog and the model. With `cachesVectors`,
 * a text that an earlier build has embedded is not embedded again.
 */
export function buildAlone(options: SkillsIndexOptions & { cachesVectors?: boolean }): {
  ms: number;
  peakMb: number;
  embedded: number;
} {
  const args = [...process.execArgv, join(import.meta.dirname, 'build-alone.ts'), JSON.stringify(options)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

/** The median time of a warm search, and of embedding the same requests and nothing else. */
export function timeSearch(index: SkillsIndex, requests: string[]): Promise<Record<'search' | 'embedding', number>> {
  const embedder = localEmbedder();
  const [toSearch, toEmbed] = [inTurn(requests), inTurn(requests)];
  return timeSideBySide(requests.length, {
    search: () => index.search(toSearch()),
    embedding: () => embedder.embed([toEmbed()], { purpose: 'query' }),
  });
}
