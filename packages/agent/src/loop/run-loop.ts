import { mediaMiddleware, toAiSdkTools } from '@skillbelt/sandbox-tools/ai-sdk';
import { untilAborted } from '@skillbelt/sandbox-tools/internal';
import { generateText, type ModelMessage, type StepResult, streamText, type ToolSet, wrapLanguageModel } from 'ai';
import type { ChatModel } from '../config/model-options.ts';
import { DEFAULT_TOOL_NAME } from '../config/toolbox-options.ts';
import type { Conversation } from '../conversation/conversation.ts';
import { guardSdkTools } from '../conversation/gate/sdk-tools.ts';
import { skillsIn } from './history.ts';
import type { LoopResult } from './loop-result.ts';
import { StepRecorder } from './step-recorder.ts';
import { trimHistory } from './trim-history.ts';

const DEFAULT_MAX_STEPS = 50;
const DEFAULT_HISTORY_BUDGET = 120_000;

export interface LoopInput {
  conversation: Conversation;
  model: ChatModel;
  system: string;
  /** Ends with the user's message. The loop appends to it, also when it fails or is aborted. */
  history: ModelMessage[];
  signal?: AbortSignal;
}

/** One turn on the AI SDK's loop, for the agent and for subagents. */
export async function runLoop({ conversation, model, system, history, signal }: LoopInput): Promise<LoopResult> {
  const { options, sdkTools } = conversation.shared;
  const {
    advisors = [],
    toolName = DEFAULT_TOOL_NAME,
    maxSteps = DEFAULT_MAX_STEPS,
    historyBudget = DEFAULT_HISTORY_BUDGET,
  } = options;
  const served = (await untilAborted(conversation.shared.serverTools?.(), signal)) ?? [];
  const tools = [...conversation.tools, ...served.map((tool) => conversation.gate.guard(tool))];
  const recorder = new StepRecorder(history, (event) => conversation.emit(event));
  const steps: StepResult<ToolSet>[] = [];
  let limited = false;

  const settings = {
    ...options.clientBuilderOptions,
    ...options.defaultOptions,
    model: wrapLanguageModel({ model, middleware: [...advisors, mediaMiddleware()] }),
    instructions: system || undefined,
    tools: { ...toAiSdkTools(tools), ...guardSdkTools(sdkTools, conversation.gate) } as ToolSet,
    // `prepareStep` supplies the messages; given here, the SDK would check the whole history's schema on every turn.
    messages: history.slice(-1),
    abortSignal: signal,
    stopWhen(): boolean {
      limited = steps.length >= maxSteps;
      return limited;
    },
    prepareStep() {
      const messages = trimHistory(history, {
        budget: historyBudget,
        toolName,
        active: conversation.activeSkills,
      });
      if (messages !== history) conversation.inContext = skillsIn(messages, toolName);
      return { messages: [...messages] };
    },
    onToolExecutionStart: ({ toolCall }) => recorder.call(toolCall),
    onToolExecutionEnd: ({ toolOutput }) => recorder.result(toolOutput),
    onStepEnd(step) {
      steps.push(step);
      recorder.step(step);
    },
  } satisfies Parameters<typeof generateText<ToolSet>>[0];

  try {
    if (conversation.driver.streaming) {
      const errors: unknown[] = [];
      await streamText({
        ...settings,
        onChunk: ({ chunk }) => (chunk.type === 'text-delta' ? recorder.text(chunk.text) : undefined),
        onError: ({ error }) => void errors.push(error),
        onAbort: ({ reason }) => void errors.push(reason),
      }).consumeStream({ onError: (error) => errors.push(error) });
      if (errors.length > 0) throw errors[0];
    } else {
      await generateText({
        ...settings,
        onLanguageModelCallEnd: ({ content }) =>
          recorder.text(content.map((part) => (part.type === 'text' ? part.text : '')).join('')),
      });
    }
  } finally {
    recorder.interrupt();
    // However the SDK or a provider reports an abort, the caller gets the signal's own reason.
    signal?.throwIfAborted();
  }
  const { text = '', finishReason = 'other' } = steps.at(-1) ?? {};
  return { text, finishReason: limited ? 'step-limit' : finishReason, steps: steps.length };
}
