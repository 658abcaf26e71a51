import { posix } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import type { SkillHeader } from '@skillbelt/skill-format';
import { isRecord, MAX_FILE_LENGTH, parseFlag, parseSkillHeader } from '@skillbelt/skill-format/internal';
import { isOwnName } from '../../../scan/own-names.ts';
import { isSkillFileName, SKILL_FILE } from '../../../scan/skill-file.ts';
import { isNoisyFolder, MAX_DEPTH } from '../../../scan/walk-source.ts';
import { folderName, type LockedSource } from '../lock/lock-file.ts';
import type { OpenedTree } from '../source/open-tree.ts';
import { childPath, findInTree, parentOf, type SourceTree } from '../tree/source-tree.ts';
import { type Offer, type Offers, problemOf } from './offer.ts';
import { readTreeJson } from './read-tree-json.ts';

const NOT_FOR_USE = /(^|\/)(tests?|__tests__|testdata|fixtures?|evals|examples?|templates?)\//;

/** The skills at or below `base`. Of two with one name, the one in the more usual place comes first. */
export function skillOffers({ tree, rootName, commit }: OpenedTree, base: string, origin: LockedSource): Offers {
  const found = skillFilesBelow(tree, base, 0).map((file) => ({ ...file, rank: rankOf(file.path.slice(base.length)) }));
  found.sort((a, b) => a.rank - b.rank || (a.path < b.path ? -1 : 1));
  const texts = tree.read(found.map(({ real }) => real));
  const hasUsual = found.some(({ rank }) => rank < UNUSUAL);
  const isInstalledCopy = installedCopies(tree, base);
  const result: Offers = { offers: [], problems: [] };
  for (const [index, { path, rank }] of found.entries()) {
    const folder = parentOf(path);
    const fallbackName = posix.basename(folder) || rootName;
    const isAside = (hasUsual && rank >= UNUSUAL) || isInstalledCopy(folder);
    try {
      const { name, description, metadata } = readHeader(texts[index] as Buffer, path, fallbackName);
      const entry = { ...origin, skillPath: path, ...(commit && { commit }) };
      const hidden = isAside || parseFlag(metadata.internal) === true;
      const locate: Offer['locate'] = async () => ({ kind: 'skill', name, tree, folder, entry });
      result.offers.push({ kind: 'skill', name, description, hidden, locate });
    } catch (error) {
      if (!isAside) result.problems.push(problemOf(fallbackName, error));
    }
  }
  return result;
}

/** The header of a `SKILL.md`. Throws if the skill would not load. */
export function readHeader(bytes: Buffer, path: string, directoryName: string): SkillHeader {
  const text = new TextDecoder().decode(bytes.subarray(0, 4 * MAX_FILE_LENGTH));
  const { header, diagnostics } = parseSkillHeader(text, { directoryName });
  if (header) return header;
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const causes = errors.map(({ line = 1, message }) => `${path}:${line}: ${message}`);
  throw new SkillbeltError('bundle-invalid', `The skill does not load. ${causes.join(' ')}`);
}

/** What lies in a skill's folder is its own, so the search stops there. */
function skillFilesBelow(tree: SourceTree, folder: string, depth: number): { path: string; real: string }[] {
  const entries = tree.list(folder);
  const name = entries.has(SKILL_FILE) ? SKILL_FILE : entries.keys().find(isSkillFileName);
  const real = name && findInTree(tree, childPath(folder, name), 'file');
  if (name && real) return [{ path: childPath(folder, name), real }];
  if (depth === MAX_DEPTH || (depth > 0 && isNoisyFolder(posix.basename(folder)))) return [];
  return [...entries]
    .filter(([child, { type }]) => type === 'folder' && !isOwnName(child))
    .flatMap(([child]) => skillFilesBelow(tree, childPath(folder, child), depth + 1));
}

const UNUSUAL = 1000;

/** Lowest for `skills/NAME`. A skill that is neither at the top nor below a `skills` folder is unusual. */
function rankOf(path: string): number {
  const folders = path.split('/').filter(Boolean).slice(0, -1);
  const above = `${folders.slice(0, -1).join('/')}/`;
  const isUsual = folders.length <= 1 || (folders.includes('skills') && !NOT_FOR_USE.test(above));
  const isHidden = folders.some((folder) => folder.startsWith('.'));
  return (isUsual ? 0 : UNUSUAL) + (isHidden ? 100 : 0) + (folders[0] === 'skills' ? 0 : 20) + folders.length;
}

/** A repository may have added other people's skills for its own use, and does not offer those. */
function installedCopies(tree: SourceTree, base: string): (folder: string) => boolean {
  const lock = base === '' ? readTreeJson(tree, 'skills-lock.json') : undefined;
  const names = new Set(Object.keys(isRecord(lock?.skills) ? lock.skills : {}).map(folderName));
  return (folder) => names.has(/^\.[^/]+\/skills\/([^/]+)$/.exec(folder)?.[1] ?? '');
}
