import { SkillbeltError } from '@skillbelt/policy';
import { kind, type OptionKind, type OptionKinds } from '@skillbelt/sandbox-tools/internal';
import type {
  generateText,
  LanguageModel,
  LanguageModelCallOptions,
  LanguageModelMiddleware,
  ToolLoopAgentSettings,
  ToolSet,
} from 'ai';

/** Any AI SDK language model object. */
export type ChatModel = Exclude<LanguageModel, string>;

/** The AI SDK's settings for each model call. */
export type CallSettings = LanguageModelCallOptions &
  Pick<ToolLoopAgentSettings, 'maxRetries' | 'timeout' | 'headers' | 'providerOptions'>;

/** The AI SDK's settings for the loop around those calls. */
export type ClientSettings = Pick<
  Parameters<typeof generateText<ToolSet>>[0],
  'telemetry' | 'repairToolCall' | 'toolOrder' | 'onStepStart'
>;

/** The model, and how it is called. */
export interface ModelOptions {
  /** The AI SDK model object, such as `openai('gpt-5')`. An agent needs one, and a toolbox only for subagents. */
  chatModel?: ChatModel;
  /** Model middleware. The first is outermost. None by default. */
  advisors?: readonly LanguageModelMiddleware[];
  /** The AI SDK's settings for each model call, such as `temperature`. By default, the SDK's own apply. */
  defaultOptions?: CallSettings;
  /** The AI SDK's settings for the loop around the model calls, such as `telemetry`. None by default. */
  clientBuilderOptions?: ClientSettings;
  /** The most model calls in one turn, 50 by default. The last may call no tool. A subagent has as many again. */
  maxSteps?: number;
  /** The most history that is sent, in tokens, 120,000 by default. The store keeps all of it. */
  historyBudget?: number;
  /** The model's context, in tokens. By default it is learned from the first server that refuses a prompt as too long. */
  contextSize?: number;
}

/** `requireModel` checks it, and says why a model's name will not do. */
export const MODEL: OptionKind = kind.either(kind.object, kind.text);

export const MODEL_OPTIONS: OptionKinds<ModelOptions> = {
  chatModel: MODEL,
  advisors: kind.list,
  defaultOptions: kind.object,
  clientBuilderOptions: kind.object,
  maxSteps: kind.positive,
  historyBudget: kind.positive,
  contextSize: kind.positive,
};

/** Refuses a model's name: the AI SDK would send the conversation to a gateway that the host never chose. */
export function requireModel(model: ChatModel | undefined, user: string): ChatModel {
  if (typeof model === 'object' && model !== null) return model;
  const example = ".chatModel(openai('gpt-5'))";
  throw new SkillbeltError(
    'model-missing',
    `${user} needs an AI SDK model object, as in ${example}, not ${JSON.stringify(model)}.`,
  );
}
