import { type ToolResult, toolError } from '@skillbelt/sandbox-tools';
import { toAiSdkOutput } from '@skillbelt/sandbox-tools/ai-sdk';
import type { JSONValue, ModelMessage, ToolResultPart, ToolSet } from 'ai';
import type { ApprovalAnswer, PendingApproval } from '../config/approval.ts';
import type { Conversation } from '../conversation/conversation.ts';
import { asResult, failure } from './step-recorder.ts';

const REFUSED = 'The user did not approve this call, so it was not run. Do not try it again.';

/** What the calls of a paused turn run with. */
export interface Resumption {
  conversation: Conversation;
  tools: ToolSet;
  messages: ModelMessage[];
  signal: AbortSignal | undefined;
}

/** Runs the call if the answer approves it, and returns its result either way. */
export async function answerApproval(
  call: PendingApproval,
  { approved, reason }: ApprovalAnswer,
  resumption: Resumption,
): Promise<ToolResultPart> {
  const { conversation } = resumption;
  const { toolCallId, tool: toolName } = call;
  const refusal = [REFUSED, reason && `They said: ${reason}`].filter(Boolean).join(' ');
  const { result, output } = approved
    ? await conversation.gate.withApproval(call.input, () => run(call, resumption))
    : {
        result: toolError(refusal, { code: 'tool-denied', denied: true, refused: true }),
        output: { type: 'execution-denied', reason: refusal } as const,
      };
  conversation.emit({ type: 'tool-result', id: toolCallId, name: toolName, ...result });
  return { type: 'tool-result', toolCallId, toolName, output };
}

async function run(
  { toolCallId, tool: name, input }: PendingApproval,
  { tools, messages, signal }: Resumption,
): Promise<{ result: ToolResult; output: ToolResultPart['output'] }> {
  try {
    const tool = tools[name];
    if (!tool?.execute) throw new Error(`There is no longer a tool called ${name}.`);
    const given = await tool.execute(input as never, { toolCallId, messages, abortSignal: signal } as never);
    const value = Symbol.asyncIterator in Object(given) ? (await Array.fromAsync(given)).at(-1) : given;
    const output = await tool.toModelOutput?.({ toolCallId, input, output: value } as never);
    return { result: asResult(value), output: output ?? plainOutput(value) };
  } catch (error) {
    const result = failure(error);
    return { result, output: toAiSdkOutput(result) };
  }
}

function plainOutput(value: unknown): ToolResultPart['output'] {
  return typeof value === 'string' ? { type: 'text', value } : { type: 'json', value: (value ?? null) as JSONValue };
}
