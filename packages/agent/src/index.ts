export * from '@skillbelt/discovery';
export * from '@skillbelt/plugins';
export * from '@skillbelt/policy';
export * from '@skillbelt/sandbox-tools';
export * from '@skillbelt/semantic-index';
// `policy` carries a copy of this type, so `export *` alone would find two.
export type { Diagnostic } from '@skillbelt/skill-format';
export * from '@skillbelt/skill-format';
export type { ConversationMemory, SkillsAgentOptions } from './agent/options.ts';
export type { ChatOptions, ChatResult } from './agent/run-turn.ts';
export { type AgentState, type ChatAgent, createSkillsAgent, type SkillsAgentBundle } from './agent/skills-agent.ts';
export type { StreamEvent } from './agent/stream-turn.ts';
export { SkillsAgent, type SkillsAgentBuilder } from './builders/agent-builder.ts';
export { SkillsTool, type SkillsToolBuilder } from './builders/skill-tool-builder.ts';
export { SkillsToolbox, type SkillsToolboxBuilder } from './builders/toolbox-builder.ts';
export { SemanticSkillDiscovery, Skill, Skills, SkillsIndexConfig } from './decorators/decorators.ts';
export {
  skillsAgentBuilderFrom,
  skillsAgentFrom,
  skillsIndexBuilderFrom,
  skillsToolboxBuilderFrom,
  skillsToolboxFrom,
  skillsToolboxOptionsFrom,
} from './decorators/from-class.ts';
export type { ApproveTool } from './enforcement/check-call.ts';
export type { AgentEvent, EventListener, TokenUsage } from './events.ts';
export type { ChatModel } from './loop/model-options.ts';
export { skillsToolboxAsMcp } from './mcp/toolbox-as-mcp.ts';
export { createAgentSkills, type SkillSet } from './skill-set/create-agent-skills.ts';
export type { SkillConfig } from './skill-set/skill-config.ts';
export type { SkillsConversation } from './toolbox/conversation.ts';
export type { SkillsToolboxOptions, SkillsToolOptions, TaskOptions } from './toolbox/options.ts';
export { createSkillsToolbox } from './toolbox/skills-toolbox.ts';
export { skillsTool } from './tools/skill-tool.ts';
