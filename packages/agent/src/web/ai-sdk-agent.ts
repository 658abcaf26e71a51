import { SkillbeltError } from '@skillbelt/policy';
import { type Agent, type ModelMessage, ToolLoopAgent, type UIMessage } from 'ai';
import type { ApprovalAnswer, PendingApproval } from '../config/approval.ts';
import type { ChatAgent } from '../construct/skills-agent.ts';
import type { ChatMessage } from '../loop/chat-message.ts';
import type { ChatOptions } from '../loop/chat-options.ts';
import { turnAsModel } from './turn-as-model.ts';
import { uiMessages } from './ui-messages.ts';

/** Whose conversation an adapter serves. Take `user` from your own authentication, never from the request's body. */
export interface AiSdkAgentOptions extends Pick<ChatOptions, 'user' | 'skills' | 'onEvent'> {
  /** The conversation that the adapter continues. */
  conversationId: string;
}

/** One conversation as an AI SDK `Agent`. */
export interface AiSdkAgent extends Agent {
  /** The stored conversation, with its pending approvals, as `useChat` takes it for its first `messages`. */
  uiMessages(): Promise<UIMessage[]>;
}

type Call = Parameters<Agent['stream']>[0];

/**
 * Fits one conversation to the AI SDK's `Agent`, as `createAgentUIStreamResponse` takes it. Of the messages in a call it
 * reads only the last: the user's new message, or their answers to approvals. All else comes from the agent's store.
 */
export function toAiSdkAgent(agent: ChatAgent, options: AiSdkAgentOptions): AiSdkAgent {
  const { conversationId, user } = options;
  if (typeof conversationId !== 'string' || !conversationId)
    throw new SkillbeltError('invalid-option', 'toAiSdkAgent: conversationId must be a string that is not empty.');

  async function prepare({ prompt, messages, ...call }: Call): Promise<[ToolLoopAgent, Call]> {
    // This also refuses another user's conversation before the response has begun.
    const { approvals } = await agent.getConversation(conversationId, { user });
    const message = newMessage(messages ?? prompt ?? [], approvals);
    const model = turnAsModel((signal) => agent.stream(message, { ...options, signal }));
    // A second try would be a second turn.
    return [new ToolLoopAgent({ model, maxRetries: 0 }), { ...call, messages: standIn(message, approvals) }];
  }

  return {
    version: 'agent-v1',
    id: conversationId,
    tools: {},
    generate: (given) => prepare(given).then(([inner, call]) => inner.generate(call)),
    stream: (given) => prepare(given).then(([inner, call]) => inner.stream(call)),
    uiMessages: async () => uiMessages(await agent.getConversation(conversationId, { user })),
  };
}

function newMessage(prompt: string | ModelMessage[], pending: PendingApproval[]): ChatMessage {
  if (typeof prompt === 'string') return prompt;
  const last = prompt.at(-1);
  if (last?.role === 'user') return last.content;
  const answers = (last?.role === 'tool' ? last.content : []).flatMap((part): ApprovalAnswer[] =>
    part.type === 'tool-approval-response'
      ? [{ id: part.approvalId, approved: part.approved, reason: part.reason }]
      : [],
  );
  // A browser sends its earlier answers again with each new one.
  const approvals = answers.filter((answer) => pending.some(({ id }) => id === answer.id));
  if (approvals.length > 0) return { approvals };
  throw answers.length > 0
    ? new SkillbeltError('approval-unknown', 'No call waits for these approvals. They may have been answered already.')
    : new SkillbeltError('invalid-message', "The last message must be the user's, or answer an approval.");
}

/** What the SDK gets in place of the history. It needs to know only the answered calls, to report their outcome. */
function standIn(message: ChatMessage, pending: PendingApproval[]): ModelMessage[] {
  const request: ModelMessage = { role: 'user', content: '.' };
  if (typeof message === 'string' || Array.isArray(message)) return [request];
  const answered = pending.filter(({ id }) => message.approvals.some((answer) => answer.id === id));
  const calls = answered.flatMap(({ id: approvalId, toolCallId, tool: toolName, input }) => [
    { type: 'tool-call', toolCallId, toolName, input, providerExecuted: true } as const,
    { type: 'tool-approval-request', approvalId, toolCallId } as const,
  ]);
  const responses = message.approvals.map(
    ({ id: approvalId, ...answer }) =>
      ({ type: 'tool-approval-response', approvalId, ...answer, providerExecuted: true }) as const,
  );
  return [request, { role: 'assistant', content: calls }, { role: 'tool', content: responses }];
}
