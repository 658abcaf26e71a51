// What the other Skillbelt packages share. Not part of the public API.
export { type NamedSkill, namedSkills } from './request/named-skills.ts';
