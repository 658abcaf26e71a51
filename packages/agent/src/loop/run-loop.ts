import { mediaMiddleware } from '@skillbelt/sandbox-tools/ai-sdk';
import { generateText, type StepResult, streamText, type ToolSet, wrapLanguageModel } from 'ai';
import type { ChatModel } from '../config/model-options.ts';
import type { Conversation } from '../conversation/conversation.ts';
import { callSettings } from './call-settings.ts';
import { ContextWindow } from './context/context-window.ts';
import type { Transcript } from './history.ts';
import { LAST_STEP_NOTE, lastStepSettings } from './last-step.ts';
import type { LoopResult } from './loop-result.ts';
import { StepRecorder, tokenUsage } from './step-recorder.ts';
import { describeTools, turnTools } from './turn-tools.ts';

const DEFAULT_MAX_STEPS = 50;

type Settings = Parameters<typeof generateText<ToolSet>>[0] & Parameters<typeof streamText<ToolSet>>[0];

export interface LoopInput {
  conversation: Conversation;
  model: ChatModel;
  system: string;
  /** Ends with the user's message or with results. The loop appends to it, also when it fails or is aborted. */
  transcript: Transcript;
  /** Called before each model call, to store what has happened so far. */
  save?(): Promise<void>;
  signal?: AbortSignal;
}

/** One turn on the AI SDK's loop, for the agent and for subagents. */
export async function runLoop(input: LoopInput): Promise<LoopResult> {
  const { conversation, transcript, signal } = input;
  const {
    advisors = [],
    maxSteps = DEFAULT_MAX_STEPS,
    clientBuilderOptions,
    defaultOptions,
  } = conversation.shared.options;
  const tools = await turnTools(conversation, signal);
  const system = input.system.toWellFormed();
  const model = wrapLanguageModel({ model: input.model, middleware: [...advisors, mediaMiddleware()] });
  const call = { ...callSettings(input.model, defaultOptions), model, abortSignal: signal };
  const recorder = new StepRecorder(transcript.messages, (event) => conversation.emit(event));
  const window = new ContextWindow({
    ...input,
    preamble: system + (await describeTools(tools)),
    maxOutputTokens: defaultOptions?.maxOutputTokens,
    wholeReads: () => recorder.wholeReads,
    async summarise(prompt, maxOutputTokens) {
      // The summary is cut to its length afterwards, since a model that thinks first needs more tokens than it writes.
      const [reply] = await Promise.allSettled([
        generateText({
          maxOutputTokens: maxOutputTokens * 4,
          ...call,
          telemetry: clientBuilderOptions?.telemetry,
          prompt,
        }),
      ]);
      signal?.throwIfAborted();
      // The turn can go on without a summary, and a server that is down fails its next call.
      if (reply.status === 'rejected') return '';
      conversation.emit({ type: 'summary', text: reply.value.text, usage: tokenUsage(reply.value.usage) });
      return reply.value.text;
    },
  });
  let steps = 0;
  let last: StepResult<ToolSet> | undefined;

  const settings = {
    ...clientBuilderOptions,
    ...call,
    instructions: system || undefined,
    tools,
    // `prepareStep` supplies the messages; given here, the SDK would check the whole history's schema on every turn.
    prompt: '.',
    stopWhen: () => steps >= maxSteps || recorder.approvals.length > 0,
    async prepareStep() {
      const messages = await window.messages();
      await input.save?.();
      return { messages, ...(steps + 1 >= maxSteps && lastStepSettings(model)) };
    },
    onToolExecutionStart: ({ toolCall }) => recorder.call(toolCall),
    onToolExecutionEnd: ({ toolOutput }) => recorder.result(toolOutput),
    onStepEnd(step) {
      // A stream that failed at once ends in an empty step, which was never a reply.
      if (step.finishReason === 'error' && step.content.length === 0) return;
      steps++;
      last = step;
      window.accepted(step.usage.inputTokens, step.response.messages);
      recorder.step(step, steps + 1 === maxSteps ? LAST_STEP_NOTE : undefined);
    },
  } satisfies Settings;

  try {
    const run = conversation.driver.streaming ? runStreaming : runAtOnce;
    for (let done = false; !done; ) {
      done = await run(settings, recorder).then(
        () => true,
        (error) => (steps < maxSteps && window.refused(error) ? false : Promise.reject(error)),
      );
    }
  } finally {
    recorder.interrupt();
    // However the SDK or a provider reports an abort, the caller gets the signal's own reason.
    signal?.throwIfAborted();
  }
  const { text = '', finishReason = 'error' } = last ?? {};
  const { approvals } = recorder;
  if (approvals.length > 0) return { text, finishReason: 'approval-pending', steps, approvals };
  return { text, finishReason: steps >= maxSteps ? 'step-limit' : finishReason, steps };
}

async function runAtOnce(settings: Settings, recorder: StepRecorder): Promise<void> {
  await generateText({
    ...settings,
    onLanguageModelCallEnd: ({ content }) =>
      recorder.text(content.map((part) => (part.type === 'text' ? part.text : '')).join('')),
  });
}

async function runStreaming(settings: Settings, recorder: StepRecorder): Promise<void> {
  const errors: unknown[] = [];
  await streamText({
    ...settings,
    onChunk: ({ chunk }) => (chunk.type === 'text-delta' ? recorder.text(chunk.text) : undefined),
    onError: ({ error }) => void errors.push(error),
    onAbort: ({ reason }) => void errors.push(reason),
  }).consumeStream({ onError: (error) => errors.push(error) });
  if (errors.length > 0) throw errors[0];
}
