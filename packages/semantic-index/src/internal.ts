// What the other Skillbelt packages share. Not part of the public API.
export { cacheDirectory } from '@skillbelt/discovery/internal';
export { checkIndexOptions, indexOptionsIn } from './build/index-options.ts';
export { summaryOf } from './build/summary.ts';
export { wordsOf } from './keywords/words.ts';
export { wordKindsOf } from './request/everyday-words.ts';
export { type NamedSkill, namedSkills } from './request/named-skills.ts';
export { decodeIndex } from './table/index-file.ts';
