// Matching names and hosts against `*` patterns. The other Skillbelt packages import this; it is not public API.

export { matchesDomain } from './matches-domain.ts';
export { splitGlob } from './split-glob.ts';
export { matchesWildcards } from './wildcards.ts';
