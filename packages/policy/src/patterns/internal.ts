// Matching names and hosts against patterns with `*`. It is shared with the other Skillbelt packages, and is not public.

export { matchesDomain } from './matches-domain.ts';
export { splitGlob } from './split-glob.ts';
export { matchesWildcards } from './wildcards.ts';
