import type { AgentDefinition } from '@skillbelt/skill-format';
import { requireModel } from '../config/model-options.ts';
import type { Assignment } from '../conversation/assignments.ts';
import type { Conversation } from '../conversation/conversation.ts';
import { type Limit, Scope } from '../conversation/gate/scope.ts';
import { userMessage } from './history.ts';
import { isComplete } from './loop-result.ts';

const DEFAULT_SYSTEM = `You are a subagent. Do the task you are given with your tools; nobody can answer questions.
Your last message is all that the caller sees, so make it a complete report.`;

/** Runs an assignment in a conversation of its own, and returns the subagent's report. */
export async function runSubagent(
  parent: Conversation,
  { name, prompt, definition, skill }: Assignment,
  signal?: AbortSignal,
): Promise<string> {
  const { shared } = parent;
  const child = parent.fork(name, new Scope(parent.scope, definition && definedLimit(definition)));
  const context = skill ? child.enter(skill) : await child.beginTurn(prompt, { signal });
  const named = Object.entries(shared.task.models ?? {}).find(([key]) => key === definition?.model)?.[1];

  // Loaded here, so that a toolbox on another SDK pays for the AI SDK only when a subagent runs.
  const { runLoop } = await import('./run-loop.ts');
  const { text, finishReason } = await runLoop({
    conversation: child,
    model: requireModel(named ?? shared.task.chatModel, 'A subagent'),
    system: shared.systemPrompt(definition?.prompt || shared.task.system || DEFAULT_SYSTEM),
    transcript: { messages: [userMessage(prompt, context)], marks: {} },
    signal,
  });
  if (!isComplete(finishReason)) return `The subagent stopped before it finished (${finishReason}).\n${text}`.trimEnd();
  return text || 'The subagent finished without a report.';
}

function definedLimit({ name, tools, disallowedTools = [] }: AgentDefinition): Limit {
  return { owner: `the subagent type "${name}"`, allow: tools, deny: disallowedTools };
}
