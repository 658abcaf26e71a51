import { randomUUID } from 'node:crypto';
import { SkillbeltError } from '@skillbelt/policy';
import type { ReadHistory, Tool, ToolContext } from '@skillbelt/sandbox-tools';
import { type ShellSession, shellSessionFor } from '@skillbelt/sandbox-tools/internal';
import { escapeMarkup } from '@skillbelt/skill-format';
import { type OpenedSkill, openSkill, type SkillRequest } from '../catalog/open-skill.ts';
import type { SharedState } from '../catalog/shared-state.ts';
import { ambiguityNote, userRequests } from '../catalog/user-requests.ts';
import type { AgentEvent, EventListener } from '../config/events.ts';
import { type Assignment, runsForked, skillAssignment, skillReport } from './assignments.ts';
import { conversationTools } from './conversation-tools.ts';
import { type FolderInstructions, folderInstructions } from './folder-instructions.ts';
import { Gate } from './gate/gate.ts';
import { Scope } from './gate/scope.ts';
import { shortlistText } from './shortlist-text.ts';
import { type SkillBlocks, skillBlocks } from './skill-blocks.ts';

/** How many earlier messages help to rank a follow-up. */
const REMEMBERED_MESSAGES = 4;

/** A skill that the host activates: its name, or its name and arguments. */
export type HostSkill = string | { name: string; args?: string };

/** One conversation's tools and state. Disposing of it stops its commands and removes its scratch area. */
export interface SkillsConversation extends AsyncDisposable {
  /** Read it again after a refresh, which can add or remove a tool. */
  readonly tools: Tool[];
  /** The names of the skills that this turn has activated. */
  readonly activeSkills: string[];
  /**
   * Call it with each user message. It ends the last turn's restriction, and returns the text to send along with the
   * message, if any: the shortlist, and the skills that the message or `skills` activates.
   */
  beginTurn(message: string, options?: ToolContext & { skills?: readonly HostSkill[] }): Promise<string | undefined>;
  /** Activates a skill until the turn ends, and returns the text for the model. */
  activate(name: string, options?: ToolContext & { args?: string }): Promise<string>;
  /**
   * Call it after you shorten or clear the history. Skills and subfolders' `AGENTS.md` are then sent again, and the model
   * must read a file again before it replaces it.
   */
  forgetSkills(): void;
}

/** The settings of whoever runs a conversation's current turn. */
export interface Driver {
  onEvent?: EventListener;
  /** Whether model calls stream. */
  streaming?: boolean;
}

/** Runs a subagent's model, and returns its report. The loop supplies it, since a conversation calls no model. */
export type RunSubagent = (parent: Conversation, assignment: Assignment, signal?: AbortSignal) => Promise<string>;

/** What a conversation starts with. A subagent's has its parent's user, session and scratch area. */
export interface Opening {
  driver?: Driver;
  user?: string | undefined;
  sessionId?: string;
  shell?: ShellSession | undefined;
  subagentScope?: Scope;
}

export class Conversation implements SkillsConversation {
  readonly shared: SharedState;
  readonly scope: Scope;
  readonly gate: Gate;
  readonly isSubagent: boolean;
  /** Whose it is. The one local user has no name. */
  readonly user: string | undefined;
  /** What `${CLAUDE_SESSION_ID}` stands for. */
  readonly sessionId: string;
  readonly shell: ShellSession | undefined;
  readonly readHistory: ReadHistory = new Map();
  readonly folderInstructions: FolderInstructions | undefined;
  /** The skills that the model can still see. */
  inContext: SkillBlocks = new Map();
  /** The user's latest messages, oldest first. */
  messages: string[] = [];
  driver: Driver;
  #scratchId: string | undefined;
  readonly #tools: () => Tool[];
  readonly #runSubagent: RunSubagent;

  constructor(
    shared: SharedState,
    runSubagent: RunSubagent,
    { driver = {}, user, sessionId = randomUUID(), shell = shellSessionFor(shared.options), subagentScope }: Opening,
  ) {
    this.shared = shared;
    this.#runSubagent = runSubagent;
    this.driver = driver;
    this.user = user;
    this.sessionId = sessionId;
    this.shell = shell;
    this.scope = subagentScope ?? new Scope();
    this.isSubagent = subagentScope !== undefined;
    this.gate = new Gate({ scope: this.scope, options: shared.options });
    this.folderInstructions = folderInstructions(shared);
    this.#tools = conversationTools(this);
  }

  get tools(): Tool[] {
    return this.#tools();
  }

  get activeSkills(): string[] {
    return this.scope.active.map(({ name }) => name);
  }

  /** Tells this conversation's scratch area from any other. There is none until a tool has used it. */
  get scratchId(): string | undefined {
    if (this.shell?.scratch.folders.length) this.#scratchId ??= randomUUID();
    return this.#scratchId;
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
    // A subagent's messages are written by a model, so they cannot activate skills as a user's can.
    const byUser = this.isSubagent ? [] : userRequests(message, this.shared.snapshot);
    for (const request of [...byHost, ...byUser]) parts.push(await this.fulfil(request, signal));
    if (!this.isSubagent) parts.push(ambiguityNote(message, this.shared.snapshot));
    parts.push(await this.#shortlist(message, earlier, signal));
    return parts.filter(Boolean).join('\n\n') || undefined;
  };

  activate: SkillsConversation['activate'] = (name, { args, signal } = {}) =>
    this.fulfil({ name, args, by: 'host' }, signal);

  forgetSkills = (): void => {
    this.inContext.clear();
    this.folderInstructions?.forget();
    this.forgetReads();
  };

  /** Makes the model read a file again before it replaces it. The files in `except` are still in its context. */
  forgetReads(except: ReadonlySet<string> = new Set()): void {
    for (const path of this.readHistory.keys()) if (!except.has(path)) this.readHistory.delete(path);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.shell?.[Symbol.asyncDispose]();
  }

  /** The conversation of the subagent that events call `name`. */
  fork(name: string, scope: Scope): Conversation {
    const onEvent: EventListener = (event) => this.emit({ ...event, subagent: name });
    const { shared, user, sessionId, shell } = this;
    return new Conversation(shared, this.#runSubagent, {
      driver: { ...this.driver, onEvent },
      user,
      sessionId,
      shell,
      subagentScope: scope,
    });
  }

  emit(event: AgentEvent): void {
    this.driver.onEvent?.(event);
  }

  /** Activates a skill here or runs it in a subagent, and returns the text for the model. */
  async fulfil(request: SkillRequest, signal?: AbortSignal): Promise<string> {
    const outcome = await this.gate.hold(this.#open(request));
    if (typeof outcome === 'string') return outcome;
    await this.gate.settle();
    const assignment = skillAssignment(outcome, this.shared.snapshot.agents, this.messages);
    return skillReport(assignment.name, await this.delegate(assignment, signal));
  }

  /** Hands work to a subagent, and returns its report. */
  delegate(assignment: Assignment, signal?: AbortSignal): Promise<string> {
    return this.#runSubagent(this, assignment, signal);
  }

  /** Puts a skill's restriction in force, and returns its instructions unless the model has them already. */
  enter({ skill, text }: OpenedSkill): string {
    this.scope.add(skill);
    const name = escapeMarkup(skill.name);
    const block = skillBlocks([text]).get(name) ?? text;
    if (this.inContext.get(name) !== block) {
      this.inContext.set(name, block);
      return text;
    }
    const fallback = skill.path ? ` If you no longer see them, Read ${skill.path}.` : '';
    const args = text.slice(block.length);
    return `The skill "${name}" is active. Its instructions are already in this conversation.${fallback}${args}`;
  }

  /**
   * Opens a skill. It returns the instructions if the skill is now active here, or else the skill, to be run in a
   * subagent.
   */
  async #open(request: SkillRequest): Promise<string | OpenedSkill> {
    const opened = await openSkill(this.shared.snapshot, request, this.shared.options, this.sessionId);
    this.emit({ type: 'skill', name: opened.skill.name, by: request.by });
    return !this.isSubagent && runsForked(this.shared, opened.skill) ? opened : this.enter(opened);
  }

  async #shortlist(message: string, earlier: string[], signal?: AbortSignal): Promise<string> {
    const { texts, retriever } = this.shared.snapshot;
    if (texts.disclosure !== 'shortlist') return '';
    const shortlist = await retriever.shortlist(message, { earlier, signal });
    this.emit({ type: 'shortlist', skills: shortlist.skills });
    return shortlistText(shortlist);
  }
}
