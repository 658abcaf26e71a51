// What the other Skillbelt packages share. Not part of the public API.

export { matchAiIgnore, matchAiIgnoreSpellings } from './aiignore/evaluate.ts';
export { AI_IGNORE_FILE, refreshAiIgnorePolicy } from './aiignore/policy.ts';
export { errorCode, errorMessage } from './errors.ts';
export { firstBytes } from './first-bytes.ts';
export { importPeer } from './import-peer.ts';
export { DEFAULT_INSTRUCTION_BYTES } from './instructions/discover-agent-instructions.ts';
export { nearNames } from './near-names.ts';
export {
  isFolder,
  isInside,
  isMissing,
  lstatIfExists,
  parentsOf,
  realPath,
  realPathOrSpelling,
  relativeInside,
  resolveInside,
  toPosixPath,
} from './paths/containment.ts';
export { expandHome } from './paths/expand-home.ts';
export { readBounded } from './read-bounded.ts';
export { matchesDomain } from './rules/matches-domain.ts';
export { matchesWildcards } from './rules/wildcards.ts';
