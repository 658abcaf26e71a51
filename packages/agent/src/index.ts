export * from '@skillbelt/discovery';
export * from '@skillbelt/plugins';
export * from '@skillbelt/policy';
export * from '@skillbelt/sandbox-tools';
export * from '@skillbelt/semantic-index';
// `policy` carries a copy of this type, so `export *` alone would find two.
export type { Diagnostic } from '@skillbelt/skill-format';
export * from '@skillbelt/skill-format';
export type { ConversationMemory, SkillsAgentOptions } from './config/agent-options.ts';
export type { ApprovalAnswer, ApproveTool, PendingApproval } from './config/approval.ts';
export type {
  ConversationState,
  ConversationStore,
  HeldConversation,
  StoredConversation,
} from './config/conversation-store.ts';
export type { AgentEvent, EventListener, TokenUsage } from './config/events.ts';
export type { McpServerEntry } from './config/mcp-servers.ts';
export type { ChatModel } from './config/model-options.ts';
export type { SkillsToolboxOptions, SkillsToolOptions, TaskOptions } from './config/toolbox-options.ts';
export { SkillsAgent, type SkillsAgentBuilder } from './construct/builders/agent-builder.ts';
export { SkillsTool, type SkillsToolBuilder } from './construct/builders/skill-tool-builder.ts';
export { SkillsToolbox, type SkillsToolboxBuilder } from './construct/builders/toolbox-builder.ts';
export { SemanticSkillDiscovery, Skill, Skills, SkillsIndexConfig } from './construct/decorators/decorators.ts';
export {
  skillsAgentBuilderFrom,
  skillsAgentFrom,
  skillsIndexBuilderFrom,
  skillsToolboxBuilderFrom,
  skillsToolboxFrom,
  skillsToolboxOptionsFrom,
} from './construct/decorators/from-class.ts';
export { createAgentSkills, type SkillSet } from './construct/skill-yaml/create-agent-skills.ts';
export type { SkillConfig } from './construct/skill-yaml/skill-config.ts';
export {
  type AgentState,
  type ChatAgent,
  createSkillsAgent,
  type SkillsAgentBundle,
} from './construct/skills-agent.ts';
export { skillsTool } from './construct/skills-tool.ts';
export { createSkillsToolbox } from './construct/skills-toolbox.ts';
export type { SkillsConversation } from './conversation/conversation.ts';
export type { ChatMessage } from './loop/chat-message.ts';
export type { ChatOptions, ChatResult } from './loop/chat-options.ts';
export type { StreamEvent } from './loop/stream-turn.ts';
export { skillsToolboxAsMcp } from './mcp/toolbox-as-mcp.ts';
export { type PostgresConversationStoreOptions, postgresConversationStore } from './store/postgres-store.ts';
export { type SqliteConversationStoreOptions, sqliteConversationStore } from './store/sqlite-store.ts';
export type { TestSkillsOptions } from './triggers/test-options.ts';
export { testSkills } from './triggers/test-skills.ts';
export type { SkillTestReport, SkillTestResult, TriggerResult } from './triggers/trigger-report.ts';
