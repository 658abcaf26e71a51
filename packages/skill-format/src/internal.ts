// What the other Skillbelt packages share. Not part of the public API.
export { encodingFault } from './encoding-fault.ts';
export { parseFlag } from './fields/flag.ts';
export { isRecord } from './frontmatter/field.ts';
export { mayStartWithKeys } from './frontmatter/misplaced-restrictions.ts';
export { MAX_FILE_LENGTH } from './limits.ts';
export { fillPlaceholders, type PlaceholderValues, skillVariables } from './render/placeholders.ts';
export { quote } from './report.ts';
export { formatSkill } from './skill/agent-skill.ts';
export { parseCodexPolicy } from './skill/codex-policy.ts';
export { parseSkillHeader } from './skill/parse-skill.ts';
export { MAX_LENGTHS } from './skill/specification.ts';
