import { distance } from 'fastest-levenshtein';

const MAX_NAME_LENGTH = 256;

/** The candidates that `name` was probably meant to be, nearest first: small typos, then names that contain it. */
export function nearNames(name: string, candidates: Iterable<string>, limit = 3): string[] {
  if (!name || name.length > MAX_NAME_LENGTH) return [];
  const wanted = name.toLowerCase();
  const typos = wanted.length < 4 ? 1 : Math.min(4, Math.max(2, Math.floor(wanted.length / 4)));
  const near: { candidate: string; cost: number }[] = [];
  for (const candidate of candidates) {
    const other = candidate.toLowerCase();
    const gap = Math.abs(other.length - wanted.length);
    const cost = gap <= typos ? distance(wanted, other) : gap;
    if (cost <= typos || (wanted.length >= 3 && other.includes(wanted))) near.push({ candidate, cost });
  }
  return near
    .sort((a, b) => a.cost - b.cost)
    .slice(0, limit)
    .map(({ candidate }) => candidate);
}
