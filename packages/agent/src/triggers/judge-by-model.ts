import { toAiSdkTools } from '@skillbelt/sandbox-tools/ai-sdk';
import { stepCountIs, streamText, type ToolSet } from 'ai';
import { SharedState } from '../catalog/shared-state.ts';
import type { ChatModel } from '../config/model-options.ts';
import type { Resolved } from '../config/resolve-options.ts';
import { callSettings } from '../loop/call-settings.ts';
import { openConversation } from '../loop/open-conversation.ts';
import type { Judge } from './judge-by-words.ts';

/** Enough for a model to search twice before it chooses. */
const MAX_STEPS = 3;

/** The model to ask, and how often. */
interface ModelTrial {
  model: ChatModel;
  runs: number;
  signal?: AbortSignal | undefined;
}

/** Gives each request to a model as the start of a conversation, `runs` times, and counts its choices. */
export function judgeByModel(options: Resolved, trial: ModelTrial): Judge {
  // Without a model of its own, the toolbox cannot start a subagent for a skill that a request names.
  const shared = new SharedState({ ...options, chatModel: undefined });
  return async (query, { name }) => {
    const { runs } = trial;
    const choices: string[][] = [];
    while (choices.length < runs) choices.push(await chosenSkills(shared, query, trial));
    const hits = choices.filter((chosen) => chosen.includes(name)).length;
    const others = choices.filter((chosen) => !chosen.includes(name)).flatMap((chosen) => chosen[0] ?? []);
    const [[winner] = [], ...rest] = [...Map.groupBy(others, String).values()].sort((a, b) => b.length - a.length);
    const instead = winner ? ` It chose ${winner}${rest.length > 0 ? ' and others' : ''} instead.` : '';
    return {
      outcome: hits * 2 === runs ? 'unclear' : hits * 2 > runs ? 'triggered' : 'not-triggered',
      reason: `The model chose this skill in ${hits} of ${runs} ${runs === 1 ? 'run' : 'runs'}.${instead}`,
      rate: hits / runs,
      winner,
    };
  };
}

/** The skills that the model asks for. Only `SkillSearch` runs: a call of any other tool ends the trial. */
async function chosenSkills(shared: SharedState, query: string, { model, signal }: ModelTrial): Promise<string[]> {
  await using conversation = openConversation(shared, {});
  const context = await conversation.beginTurn(query, { signal });
  if (conversation.activeSkills.length > 0) return conversation.activeSkills;

  const tools: ToolSet = toAiSdkTools(conversation.tools);
  for (const [name, tool] of Object.entries(tools)) if (name !== 'SkillSearch') tool.execute = undefined;
  const chosen: string[] = [];
  const { stream } = streamText({
    ...callSettings(model, shared.options.defaultOptions),
    model,
    tools,
    instructions: shared.systemPrompt() || undefined,
    prompt: [query, context].filter(Boolean).join('\n\n').toWellFormed(),
    stopWhen: stepCountIs(MAX_STEPS),
    abortSignal: signal,
    // The loop below throws the error, which the SDK would otherwise also log.
    onError: () => undefined,
  });
  for await (const part of stream) {
    if (part.type === 'error') throw part.error;
    if (part.type !== 'tool-call' || part.toolName !== shared.options.toolName) continue;
    const { skill } = Object(part.input);
    if (typeof skill === 'string') chosen.push(skill);
  }
  signal?.throwIfAborted();
  return chosen;
}
