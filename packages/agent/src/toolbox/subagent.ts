import type { CatalogSkill } from '@skillbelt/discovery';
import { type AgentDefinition, escapeMarkup } from '@skillbelt/skill-format';
import { type Limit, Scope } from '../enforcement/scope.ts';
import { userMessage } from '../loop/history.ts';
import { isComplete } from '../loop/loop-result.ts';
import { requireModel } from '../loop/model-options.ts';
import { GENERAL_PURPOSE } from '../tools/task-tool.ts';
import type { Conversation } from './conversation.ts';
import type { OpenedSkill } from './open-skill.ts';

const DEFAULT_SYSTEM = `You are a subagent. Do the task you are given with your tools; nobody can answer questions.
Your last message is all that the caller sees, so make it a complete report.`;

/** Types that Claude Code has built in, and that skills written for it name in order to change nothing. */
const READING_TYPES: AgentDefinition[] = ['Explore', 'Plan'].map((name) => ({
  name,
  description: '',
  prompt: '',
  disallowedTools: ['Write', 'Edit'],
  frontmatter: {},
}));

interface Assignment {
  /** What events call the subagent. */
  name: string;
  prompt: string;
  definition?: AgentDefinition;
  skill?: OpenedSkill;
}

/** Whether a skill gets a subagent. Where none can run, in a subagent or with no model, it is activated in place. */
export function runsForked({ shared, isSubagent }: Conversation, skill: CatalogSkill): boolean {
  const wanted = skill.context === 'fork' || shared.options.mode === 'subagent';
  return wanted && !isSubagent && shared.task.chatModel !== undefined;
}

/** Runs a skill on the user's request in a subagent, of the type that its `agent` field names, and gives the report. */
export async function runSkillForked(parent: Conversation, skill: OpenedSkill, signal?: AbortSignal): Promise<string> {
  const { name, frontmatter } = skill.skill;
  const definition = [...parent.shared.snapshot.agents, ...READING_TYPES].find(
    (agent) => agent.name === frontmatter.agent,
  );
  const prompt = requestOf(parent.messages);
  const report = await runSubagent(parent, { name, prompt, definition, skill }, signal);
  // A report may quote anything, and must not pass for an activation or end its own tag.
  const quoted = report.replace(/<(?=\/?skill_)/g, '&lt;');
  return `The skill ran in a subagent.\n<skill_report name="${escapeMarkup(name)}">\n${quoted}\n</skill_report>`;
}

/** The user's last message and, since that may be just "yes", the ones before it. */
function requestOf(messages: readonly string[]): string {
  const earlier = messages.slice(0, -1).map((message) => `<earlier_message>${escapeMarkup(message)}</earlier_message>`);
  return [...earlier, messages.at(-1) ?? 'Follow the instructions of this skill.'].join('\n');
}

/** Runs a `Task`, and gives the report. */
export function runTask(
  parent: Conversation,
  prompt: string,
  definition?: AgentDefinition,
  signal?: AbortSignal,
): Promise<string> {
  return runSubagent(parent, { name: definition?.name ?? GENERAL_PURPOSE, prompt, definition }, signal);
}

async function runSubagent(
  parent: Conversation,
  { name, prompt, definition, skill }: Assignment,
  signal?: AbortSignal,
): Promise<string> {
  const { shared } = parent;
  const child = parent.fork(name, new Scope(parent.scope, definition && definedLimit(definition)));
  const context = skill ? child.enter(skill) : await child.beginTurn(prompt, { signal });
  const named = Object.entries(shared.task.models ?? {}).find(([key]) => key === definition?.model)?.[1];

  // Loaded here, so that a toolbox on another SDK pays for the AI SDK only when a subagent runs.
  const { runLoop } = await import('../loop/run-loop.ts');
  const { text, finishReason } = await runLoop({
    conversation: child,
    model: requireModel(named ?? shared.task.chatModel, 'A subagent'),
    system: shared.systemPrompt(definition?.prompt || shared.task.system || DEFAULT_SYSTEM),
    history: [userMessage(prompt, context)],
    signal,
  });
  if (!isComplete(finishReason)) return `The subagent stopped before it finished (${finishReason}).\n${text}`.trimEnd();
  return text || 'The subagent finished without a report.';
}

function definedLimit({ name, tools, disallowedTools = [] }: AgentDefinition): Limit {
  return { owner: `the subagent type "${name}"`, allow: tools, deny: disallowedTools };
}
