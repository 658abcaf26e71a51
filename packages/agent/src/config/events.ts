import type { ToolResult } from '@skillbelt/sandbox-tools';
import type { SkillMatch } from '@skillbelt/semantic-index';

/** Who asked for a skill. */
export type Activator = 'model' | 'user' | 'host';

/** Tokens, as the model's provider counts them. */
export interface TokenUsage {
  inputTokens: number;
  outputTokens: number;
  totalTokens: number;
  /** The part of `inputTokens` that came from the provider's prompt cache. */
  cachedInputTokens: number;
}

/** Something that happens during a turn. `subagent` names the subagent that it happens in, if any. */
export type AgentEvent = (
  | { type: 'text'; text: string }
  | { type: 'tool-call'; id: string; name: string; input: unknown }
  | ({ type: 'tool-result'; id: string; name: string } & ToolResult)
  | { type: 'skill'; name: string; by: Activator }
  | { type: 'shortlist'; skills: SkillMatch[] }
  | { type: 'summary'; text: string; usage: TokenUsage }
  | { type: 'step'; usage: TokenUsage }
) & { subagent?: string };

export type EventListener = (event: AgentEvent) => void;
