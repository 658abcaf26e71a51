import { checkOptions } from '@skillbelt/policy/internal/errors';
import type { PackageReview } from '../review/review-fact.ts';
import { reviewPackage } from '../review/review-package.ts';
import type { Selection } from './offers/choose-offers.ts';
import { FETCH_RULES } from './option-rules.ts';
import { readSelection, SELECTION_RULES, type SourceRemarks } from './read-selection.ts';
import type { FetchOptions } from './source/fetch-context.ts';
import { Sources } from './source/sources.ts';

/** What to review. */
export interface ReviewSkillsOptions extends FetchOptions, Selection {}

/** The facts about each chosen skill and plugin of a source. */
export interface SourceReview extends SourceRemarks {
  /** One review for each chosen skill and plugin. */
  reviews: PackageReview[];
}

export async function reviewSkills(source: string, options: ReviewSkillsOptions = {}): Promise<SourceReview> {
  checkOptions('reviewSkills', options, { ...FETCH_RULES, ...SELECTION_RULES });
  const { contents, ...remarks } = await readSelection(source, options, new Sources(options));
  return { reviews: contents.map(reviewPackage), ...remarks };
}
