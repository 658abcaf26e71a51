import { SkillbeltError } from '@skillbelt/policy';
import type { Tool, ToolContext } from '@skillbelt/sandbox-tools';
import { namedSkills } from '@skillbelt/semantic-index/internal';
import { generateSkillsPrompt } from '@skillbelt/skill-format';
import { Gate } from '../enforcement/gate.ts';
import { Scope } from '../enforcement/scope.ts';
import type { AgentEvent, EventListener } from '../events.ts';
import { conversationTools } from './conversation-tools.ts';
import { type OpenedSkill, openSkill, type SkillRequest } from './open-skill.ts';
import type { Setup } from './setup.ts';
import { type SkillBlocks, skillBlocks } from './skill-blocks.ts';
import { runSkillForked, runsForked } from './subagent.ts';

/** How many earlier messages help to rank a follow-up. */
const REMEMBERED_MESSAGES = 4;

/** A skill that the host activates: its name, or its name and arguments. */
export type HostSkill = string | { name: string; args?: string };

/** One conversation's tools and state: active skills, todos and read history. */
export interface SkillsConversation {
  /** Read it again after a refresh, which can add or remove a tool. */
  readonly tools: Tool[];
  /** The names of the skills that this turn has activated. */
  readonly activeSkills: string[];
  /**
   * Call it with each user message. It ends the last turn's restriction, and gives the text to send along with the
   * message, if any: the shortlist, and the skills that the message or `skills` activates.
   */
  beginTurn(message: string, options?: ToolContext & { skills?: readonly HostSkill[] }): Promise<string | undefined>;
  /** Activates a skill until the turn ends, and gives the text for the model. */
  activate(name: string, options?: ToolContext & { args?: string }): Promise<string>;
  /** Call it after you compact or clear the history, so that skills are sent in full again. */
  forgetSkills(): void;
}

export class Conversation implements SkillsConversation {
  readonly setup: Setup;
  readonly scope: Scope;
  readonly gate: Gate;
  readonly isSubagent: boolean;
  /** The skills that the model can still see. */
  inContext: SkillBlocks = new Map();
  /** The user's latest messages, oldest first. */
  messages: string[] = [];
  onEvent: EventListener | undefined;
  /** Whether this turn's model calls stream. */
  streaming = false;
  readonly #tools: () => Tool[];

  constructor(setup: Setup, subagentScope?: Scope) {
    const { userDirectory, approveTool } = setup.options;
    this.setup = setup;
    this.scope = subagentScope ?? new Scope();
    this.isSubagent = subagentScope !== undefined;
    this.gate = new Gate({ scope: this.scope, workspace: setup.stock.catalog.workspace, userDirectory, approveTool });
    this.#tools = conversationTools(this);
  }

  get tools(): Tool[] {
    return this.#tools();
  }

  get activeSkills(): string[] {
    return this.scope.active.map(({ name }) => name);
  }

  // Arrow functions, so that `const { tools, beginTurn } = toolbox.conversation()` works.
  beginTurn: SkillsConversation['beginTurn'] = async (message, { signal, skills = [] } = {}) => {
    if (typeof message !== 'string')
      throw new SkillbeltError('invalid-message', "Give the user's message as a string.");
    this.scope.end();
    const earlier = this.messages.slice(-REMEMBERED_MESSAGES);
    this.messages = [...earlier, message];

    const byHost = skills.map(
      (skill): SkillRequest => ({ ...(typeof skill === 'string' ? { name: skill } : skill), by: 'host' }),
    );
    const parts: string[] = [];
    for (const request of [...byHost, ...this.#requestsIn(message)]) {
      parts.push(await this.gate.hold(this.fulfil(request, signal)));
    }
    parts.push(await this.#shortlist(message, earlier, signal));
    return parts.filter(Boolean).join('\n\n') || undefined;
  };

  activate: SkillsConversation['activate'] = (name, { args, signal } = {}) =>
    this.gate.hold(this.fulfil({ name, args, by: 'host' }, signal));

  forgetSkills = (): void => this.inContext.clear();

  /** A subagent's conversation. */
  fork(scope: Scope): Conversation {
    return Object.assign(new Conversation(this.setup, scope), { streaming: this.streaming });
  }

  emit(event: AgentEvent): void {
    this.onEvent?.(event);
  }

  /** Activates a skill here or runs it in a subagent, and gives the text for the model. */
  async fulfil(request: SkillRequest, signal?: AbortSignal): Promise<string> {
    const opened = await openSkill(this.setup.stock, request, this.setup.options);
    this.emit({ type: 'skill', name: opened.skill.name, by: request.by });
    return runsForked(this, opened.skill) ? runSkillForked(this, opened, signal) : this.enter(opened);
  }

  /** Puts a skill's restriction in force, and gives its instructions unless the model has them already. */
  enter({ skill, text }: OpenedSkill): string {
    this.scope.add(skill);
    const [[name, block] = ['', text]] = skillBlocks([text]);
    const known = this.inContext.get(name) === block;
    this.inContext.set(name, block);
    if (!known) return text;
    const fallback = skill.path ? ` If you no longer see them, Read ${skill.path}.` : '';
    return `The skill "${name}" is active. Its instructions are already in this conversation.${fallback}${text.slice(block.length)}`;
  }

  /** A leading `/name` and `skill: name` activate. Any other mention only talks of a skill. A subagent has no user. */
  #requestsIn(message: string): SkillRequest[] {
    if (this.isSubagent) return [];
    const { catalog, disabledBy } = this.setup.stock;
    const opening = message.trimStart().toLowerCase();
    return namedSkills(message, (name) => catalog.get(name)?.userInvocable === true && disabledBy(name) === undefined)
      .filter(({ form, name }) => form === 'label' || opening.startsWith(`/${name.toLowerCase()}`))
      .map(({ name, args }) => ({ name, args, by: 'user' }));
  }

  async #shortlist(message: string, earlier: string[], signal?: AbortSignal): Promise<string> {
    const { texts, retriever } = this.setup.stock;
    if (texts.disclosure !== 'shortlist') return '';
    const skills = await retriever.search(message, { earlier, signal });
    this.emit({ type: 'shortlist', skills });
    return generateSkillsPrompt(skills);
  }
}
