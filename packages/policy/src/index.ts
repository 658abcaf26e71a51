export type { Diagnostic } from '@skillbelt/skill-format';
export type { AiIgnoreDecision, AiIgnoreSource, SuppressedEvent } from './aiignore/decision.ts';
export { evaluateAiIgnorePath } from './aiignore/evaluate.ts';
export type { AiIgnoreRule } from './aiignore/parse-rules.ts';
export {
  type AiIgnoreMode,
  type AiIgnorePolicy,
  compileAiIgnorePolicy,
  loadAiIgnorePolicy,
} from './aiignore/policy.ts';
export { SkillbeltError } from './errors/errors.ts';
export {
  type AgentInstructions,
  type AgentInstructionsOptions,
  type AgentInstructionsSource,
  discoverAgentInstructions,
} from './instructions/discover-agent-instructions.ts';
export { evaluateToolCall, type ToolDecision, type ToolRules } from './rules/evaluate-tool-call.ts';
export type { ToolCallContext } from './rules/target.ts';
export type { ToolCall, Touched } from './rules/touched.ts';
