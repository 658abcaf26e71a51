import { existsSync } from 'node:fs';
import { SkillbeltError } from '@skillbelt/policy';
import { errorCode, errorMessage } from '@skillbelt/policy/internal/errors';
import { hostPath } from '../install/skills-root.ts';
import { inParallel } from './in-parallel.ts';
import { chooseOffers, type Selection, visible } from './offers/choose-offers.ts';
import { findOffers } from './offers/find-offers.ts';
import { type PackageProblem, problemOf, refusalOf } from './offers/offer.ts';
import { type PackageContent, readContents } from './offers/package-content.ts';
import { type OptionRules, rule } from './option-rules.ts';
import { parseSource } from './source/parse-source.ts';
import type { Sources } from './source/sources.ts';

export const SELECTION_RULES: OptionRules<Selection> = {
  skills: rule.names,
  plugins: rule.names,
  choose: rule.callback,
};

/** What a source holds apart from what was taken. */
export interface SourceRemarks {
  /** What in the source cannot be read, and so was not offered. */
  problems: PackageProblem[];
  /** The names of its plugins that were not chosen. */
  otherPlugins: string[];
}

/** Fetches a typed source, and reads the chosen skills and plugins into memory. */
export async function readSelection(
  typed: string,
  selection: Selection,
  sources: Sources,
): Promise<SourceRemarks & { contents: PackageContent[] }> {
  if (typeof typed !== 'string') throw new SkillbeltError('source-invalid', 'The source must be a string.');
  const source = parseSource(typed, sources.context);
  const found = await findOffers(source, sources).catch((cause: unknown) => {
    if (source.type !== 'github' || !existsSync(hostPath(typed, sources.context))) throw cause;
    const message = `${errorMessage(cause)} For the path of that name here, give ./${typed}`;
    throw new SkillbeltError(errorCode(cause) ?? 'fetch-failed', message, { cause });
  });
  const skills = [...(source.skill ? [source.skill] : []), ...(selection.skills ?? [])];
  const chosen = await chooseOffers(found, { ...selection, skills });
  const located = await inParallel(chosen, ({ name, locate }) =>
    locate().catch((error: unknown) => Promise.reject(refusalOf(problemOf(name, error)))),
  );
  const { contents, problems } = await readContents(located);
  if (problems[0]) throw refusalOf(problems[0]);
  const others = visible(found.offers).filter((offer) => offer.kind === 'plugin' && !chosen.includes(offer));
  return { contents, problems: found.problems, otherPlugins: others.map(({ name }) => name) };
}
