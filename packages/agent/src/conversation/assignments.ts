import type { CatalogSkill } from '@skillbelt/discovery';
import { type AgentDefinition, escapeMarkup } from '@skillbelt/skill-format';
import { findAgentType } from '../catalog/agent-types.ts';
import type { OpenedSkill } from '../catalog/open-skill.ts';
import type { SharedState } from '../catalog/shared-state.ts';

/** Claude Code's built-in subagent types that only read. Skills written for it name them to prevent changes. */
const READING_TYPES: AgentDefinition[] = ['Explore', 'Plan'].map((name) => ({
  name,
  description: '',
  version: 'unversioned',
  prompt: '',
  disallowedTools: ['Write', 'Edit'],
  frontmatter: {},
}));

/** The work that a subagent is given. */
export interface Assignment {
  /** What events call the subagent. */
  name: string;
  prompt: string;
  definition?: AgentDefinition;
  skill?: OpenedSkill;
}

/** Whether a skill asks for a subagent and one can run. With no model for one, the skill is activated in place. */
export function runsForked({ options, task }: SharedState, skill: CatalogSkill): boolean {
  return (skill.context === 'fork' || options.mode === 'subagent') && task.chatModel !== undefined;
}

/** A skill and the user's request, for a subagent of the type that the skill's `agent` field names. */
export function skillAssignment(
  skill: OpenedSkill,
  agents: AgentDefinition[],
  messages: readonly string[],
): Assignment {
  const { name, frontmatter, source } = skill.skill;
  const definition = findAgentType([...agents, ...READING_TYPES], frontmatter.agent, source.plugin);
  return { name, prompt: requestOf(messages), definition, skill };
}

/** A skill's report as the parent's model gets it. */
export function skillReport(name: string, report: string): string {
  // A report may quote any text, so it is escaped. Otherwise it could imitate an activation or close its own tag.
  const quoted = report.replace(/<(?=\/?skill_)/g, '&lt;');
  return `The skill ran in a subagent.\n<skill_report name="${escapeMarkup(name)}">\n${quoted}\n</skill_report>`;
}

/** The user's last message and, since that may be just "yes", the ones before it. */
function requestOf(messages: readonly string[]): string {
  const earlier = messages.slice(0, -1).map((message) => `<earlier_message>${escapeMarkup(message)}</earlier_message>`);
  return [...earlier, messages.at(-1) ?? 'Follow the instructions of this skill.'].join('\n');
}
