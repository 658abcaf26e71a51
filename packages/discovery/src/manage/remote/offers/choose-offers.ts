import { SkillbeltError } from '@skillbelt/policy';
import { quote } from '@skillbelt/skill-format/internal';
import { didYouMean } from '../../install/skills-root.ts';
import { folderName } from '../lock/lock-file.ts';
import type { PackageKind } from '../tree/list-files.ts';
import { type Offer, type OfferedPackage, type Offers, refusalOf } from './offer.ts';

/** Which of a source's skills and plugins to take. With neither list, all of its skills are taken. */
export interface Selection {
  /** Names of skills, or `*` for all. */
  skills?: readonly string[] | undefined;
  /** Names of plugins, or `*` for all. */
  plugins?: readonly string[] | undefined;
  /** Picks from a source that holds several, when no name is given. */
  choose?: ((offered: OfferedPackage[]) => Promise<readonly OfferedPackage[]>) | undefined;
}

/** The offers that the selection stands for. */
export async function chooseOffers(found: Offers, { skills = [], plugins = [], choose }: Selection): Promise<Offer[]> {
  if (skills.length + plugins.length > 0) {
    const named = (kind: PackageKind, names: readonly string[]): Offer[] =>
      names.flatMap((name) => (name === '*' ? all(found, kind) : one(found, kind, name)));
    return [...new Set([...named('skill', skills), ...named('plugin', plugins)])];
  }
  const listed = visible(found.offers);
  if (!choose || listed.length <= 1) return all(found, listed[0]?.kind ?? 'skill');
  const chosen = await choose(listed.map(({ kind, name, description }) => ({ kind, name, description })));
  return listed.filter((offer) => chosen.some(({ kind, name }) => kind === offer.kind && name === offer.name));
}

/** The first of each name that is not hidden. */
export function visible(offers: Offer[]): Offer[] {
  const byFolder = new Map<string, Offer>();
  for (const offer of offers) if (!offer.hidden) byFolder.getOrInsert(`${offer.kind} ${folderName(offer.name)}`, offer);
  return [...byFolder.values()];
}

function all({ offers, problems }: Offers, kind: PackageKind): Offer[] {
  const listed = visible(offers).filter((offer) => offer.kind === kind);
  if (listed.length > 0) return listed;
  throw problems[0] ? refusalOf(problems[0]) : new SkillbeltError(`${kind}-not-found`, `The source holds no ${kind}.`);
}

function one({ offers, problems }: Offers, kind: PackageKind, name: string): Offer {
  const ofKind = offers.filter((offer) => offer.kind === kind);
  const offer = ofKind.find((each) => folderName(each.name) === folderName(name));
  if (offer) return offer;
  const problem = problems.find((each) => each.name === name);
  if (problem) throw refusalOf(problem);
  const names = ofKind.map((each) => each.name);
  const advice = didYouMean(name, names) || (names.length > 0 ? ` It has ${names.slice(0, 30).join(', ')}.` : '');
  throw new SkillbeltError(`${kind}-not-found`, `The source has no ${kind} called ${quote(name)}.${advice}`);
}
