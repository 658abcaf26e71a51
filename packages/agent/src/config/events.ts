import type { ToolResult } from '@skillbelt/sandbox-tools';
import type { SkillMatch } from '@skillbelt/semantic-index';

/** Who asked for a skill. */
export type Activator = 'model' | 'user' | 'host';

/** Tokens, as the model's provider counts them. */
export interface TokenUsage {
  /** The tokens that were sent to the model. */
  inputTokens: number;
  /** The tokens that the model wrote. */
  outputTokens: number;
  /** The sum of `inputTokens` and `outputTokens`. */
  totalTokens: number;
  /** The part of `inputTokens` that came from the provider's prompt cache. */
  cachedInputTokens: number;
}

/** Something that happens during a turn. */
export type AgentEvent = (
  | {
      /** The kind of event, which decides its other fields. */
      type: 'text';
      text: string;
    }
  | { type: 'tool-call'; id: string; name: string; input: unknown }
  | ({ type: 'tool-result'; id: string; name: string } & ToolResult)
  | { type: 'skill'; name: string; by: Activator }
  | { type: 'shortlist'; skills: SkillMatch[] }
  | { type: 'summary'; text: string; usage: TokenUsage }
  | { type: 'step'; usage: TokenUsage }
) & {
  /** The subagent in which it happens, if any. */
  subagent?: string;
};

/** A function that hears of each event of a turn. */
export type EventListener = (event: AgentEvent) => void;
