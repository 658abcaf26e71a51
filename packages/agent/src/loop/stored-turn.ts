import { SkillbeltError } from '@skillbelt/policy';
import { DownloadError, type ModelMessage, type ToolResultPart, type UserContent } from 'ai';
import type { ApprovalAnswer, PendingApproval } from '../config/approval.ts';
import type { ContextMarks, ConversationState, HeldConversation } from '../config/conversation-store.ts';
import type { Conversation } from '../conversation/conversation.ts';
import { answerApproval } from './answer-approvals.ts';
import type { ChatOptions } from './chat-options.ts';
import { markedHistory } from './context/marked-history.ts';
import {
  restoreRestrictions,
  restoreTools,
  restrictionsOf,
  storedReadHistory,
  toolState,
} from './conversation-state.ts';
import { openCalls, skillsIn, type Transcript, textOf, userMessage, withNote } from './history.ts';
import { INTERRUPTED } from './step-recorder.ts';
import { turnTools } from './turn-tools.ts';

const SCRATCH_IS_EMPTY =
  'The scratch area (/tmp and $HOME) is now empty, and background commands have ended. The workspace is as it was.';
const UNANSWERED = 'The user sent a new message and did not approve this call, so it was not run.';

/** One turn's view of a stored conversation: how the turn starts from it, and what is written back. */
export class StoredTurn implements Transcript {
  readonly messages: ModelMessage[];
  marks: ContextMarks;
  readonly #conversation: Conversation;
  readonly #held: HeldConversation;
  #state: ConversationState;
  /** The scratch area that the model last used, if it is gone and the model has not been told. */
  #lostScratch: string | undefined;
  #hasStarted = false;

  constructor(conversation: Conversation, held: HeldConversation) {
    const { messages, state } = held;
    const { toolName } = conversation.shared.options;
    this.messages = [...messages];
    this.marks = state.context ?? {};
    this.#conversation = conversation;
    this.#held = held;
    this.#state = state;
    this.#lostScratch = state.scratch === conversation.scratchId ? undefined : state.scratch;
    restoreTools(conversation, state);
    conversation.inContext = skillsIn(markedHistory(messages, this.marks, toolName), toolName);
    conversation.messages = messages.flatMap(({ role, content }) => (role === 'user' ? textOf(content) : []));
  }

  /** The calls that wait for an answer. */
  get approvals(): PendingApproval[] {
    return this.#state.paused?.approvals ?? [];
  }

  /** Starts a turn with the user's message, which refuses every call that still waits. */
  async begin(content: UserContent, { signal, skills }: ChatOptions): Promise<void> {
    this.#hasStarted = true;
    this.#closeOpenCalls();
    this.pause([]);

    // Recorded first, since a skill that the user starts in a subagent may do work and then fail.
    const last = this.messages.push(userMessage(content)) - 1;
    const words =
      typeof content === 'string' ? [content] : content.flatMap((part) => ('text' in part ? part.text : []));
    const context = await this.#conversation.beginTurn(words.join('\n'), { signal, skills });
    const notice = this.#lostScratch && `[${SCRATCH_IS_EMPTY}]`;
    this.messages[last] = userMessage(content, [notice, context].filter(Boolean).join('\n\n'));
    this.#lostScratch = undefined;
  }

  /** Goes on with a paused turn: runs the approved calls and refuses the others, under the turn's restriction. */
  async resume(answers: readonly ApprovalAnswer[], signal: AbortSignal | undefined): Promise<void> {
    const conversation = this.#conversation;
    const waiting = new Map(this.approvals.map((approval) => [approval.id, approval]));
    const answered = answers.map((answer) => {
      const call = waiting.get(answer.id);
      if (call && waiting.delete(answer.id)) return { call, answer };
      throw new SkillbeltError(
        'approval-unknown',
        `No call in this conversation waits for the approval ${JSON.stringify(answer.id)}. It may have been answered already.`,
      );
    });
    const tools = await turnTools(conversation, signal);
    restoreRestrictions(conversation, this.#state.paused?.skills ?? []);
    this.#hasStarted = true;
    // Stored before any call runs, so that none runs twice if this process dies.
    this.pause([...waiting.values()]);
    await this.save();

    const resumption = { conversation, tools, messages: this.messages, signal };
    const results = await Promise.all(answered.map(({ call, answer }) => answerApproval(call, answer, resumption)));
    const content = this.#lostScratch ? withNote(results, `Before this call: ${SCRATCH_IS_EMPTY}`) : results;
    this.#lostScratch = undefined;
    this.messages.push({ role: 'tool', content });
    this.pause(this.approvals);
    // A call whose process died after its approval is still open.
    if (this.approvals.length === 0) this.#closeOpenCalls();
  }

  /** Notes the calls that wait, with the restriction that is in force now. */
  pause(approvals: PendingApproval[]): void {
    const paused = approvals.length > 0 ? { approvals, skills: restrictionsOf(this.#conversation) } : undefined;
    this.#state = { ...this.#state, paused };
  }

  /** A file at a URL is fetched for every call, so one that cannot be fetched would fail every later turn. */
  dropUnreachableFiles(error: unknown): void {
    if (!DownloadError.isInstance(error)) return;
    this.marks = { ...this.marks, clearedBefore: this.messages.length };
    this.#conversation.forgetReads();
  }

  save(): Promise<void> {
    const { user, sessionId, activeSkills } = this.#conversation;
    const context = Object.keys(this.marks).length > 0 ? this.marks : undefined;
    const { ruleFiles, scratch } = toolState(this.#conversation);
    this.#state = {
      ...this.#state,
      user,
      // Only a skill can have seen it.
      sessionId: activeSkills.length > 0 ? sessionId : this.#state.sessionId,
      context,
      // Reads that a compaction has dropped must not count again if this process dies.
      readHistory: context === this.#state.context ? this.#state.readHistory : storedReadHistory(this.#conversation),
      ruleFiles: ruleFiles ?? this.#state.ruleFiles,
      scratch: this.#lostScratch ?? scratch,
    };
    return this.#held.save(this.messages, this.#state);
  }

  /** The last save. The read history can be large and changes with most steps, so other saves leave it as it was. */
  async finish(): Promise<void> {
    if (!this.#hasStarted) return;
    this.#state = { ...this.#state, readHistory: storedReadHistory(this.#conversation) };
    await this.save();
  }

  /** Gives a result to each call that has none, since no server takes a history without. */
  #closeOpenCalls(): void {
    const content = openCalls(this.messages).map(({ toolCallId, toolName }): ToolResultPart => {
      const output = this.approvals.some((approval) => approval.toolCallId === toolCallId)
        ? ({ type: 'execution-denied', reason: UNANSWERED } as const)
        : ({ type: 'error-text', value: INTERRUPTED.content } as const);
      return { type: 'tool-result', toolCallId, toolName, output };
    });
    if (content.length > 0) this.messages.push({ role: 'tool', content });
  }
}
