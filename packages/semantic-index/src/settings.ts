import { SkillbeltError } from '@skillbelt/policy';

/** Up to this many skills, all are listed. */
export const DEFAULT_THRESHOLD = 50;
/** How many skills a search returns. */
export const DEFAULT_LIMIT = 10;

const count = (least: number) => ({
  wanted: `a whole number from ${least} up`,
  accepts: (value: number) => Number.isSafeInteger(value) && value >= least,
});
const RULES = {
  threshold: count(0),
  limit: count(1),
  retrievalLimit: count(1),
  batchSize: count(1),
  minScore: {
    wanted: 'a number from 0 to 1',
    accepts: (value: number) => Number.isFinite(value) && value >= 0 && value <= 1,
  },
};

/** Throws if a number among `options` is out of its range. */
export function checkSettings(options: Partial<Record<keyof typeof RULES, number>>): void {
  for (const [name, { wanted, accepts }] of Object.entries(RULES)) {
    const value = options[name as keyof typeof RULES];
    if (value !== undefined && !accepts(value)) {
      throw new SkillbeltError(
        'invalid-option',
        `${name} must be ${wanted}, not ${typeof value === 'string' ? `"${value}"` : value}.`,
      );
    }
  }
}
