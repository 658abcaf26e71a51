export { type AgentDefinition, parseAgentDefinition } from './agents/parse-agent-definition.ts';
export type { Diagnostic } from './diagnostic.ts';
export { type ParsedFrontmatter, parseFrontmatter } from './fields/parse-frontmatter.ts';
export { type ActivatedSkill, renderActivatedSkill } from './render/activated-skill.ts';
export { escapeMarkup } from './render/escape-markup.ts';
export { generateSkillsPrompt, type PromptSkill } from './render/skills-prompt.ts';
export { agentSkill, type SkillDefinition, validateSkillDefinition } from './skill/agent-skill.ts';
export { type ParsedSkill, type ParseSkillOptions, parseSkill } from './skill/parse-skill.ts';
export type { Skill, SkillHeader } from './skill/skill.ts';
