import { hash } from 'node:crypto';
import { SkillbeltError } from '@skillbelt/policy';
import type { ModelMessage } from 'ai';
import type { ContextMarks } from '../../config/conversation-store.ts';
import type { ChatModel } from '../../config/model-options.ts';
import type { Conversation } from '../../conversation/conversation.ts';
import { skillsIn, type Transcript } from '../history.ts';
import { compact } from './compact.ts';
import { contextOverflow } from './context-overflow.ts';
import { markedHistory } from './marked-history.ts';
import { sizeOf } from './message-size.ts';
import { excessPictures, withoutPictures } from './recent-pictures.ts';
import { summaryPrompt } from './summary-prompt.ts';
import { hasSignedThinking, validHistory } from './valid-history.ts';

const DEFAULT_HISTORY_BUDGET = 120_000;
/** A lower count is not believed: Ollama reports what was left of a prompt after it had cut it. */
const MIN_TOKENS_PER_CHARACTER = 1 / 4;
/** Unless the host sets `maxOutputTokens`, this share of the context is kept for the reply, up to `MAX_REPLY`. */
const REPLY_SHARE = 1 / 5;
const MAX_REPLY = 32_000;
/** After a refusal, the next prompt takes at most this share of the refused one. */
const RETRY_SHARE = 3 / 4;
const MAX_REFUSALS = 6;

/** What each model's server has said of its context, so that only one conversation has to find out. */
const learnedSizes = new WeakMap<ChatModel, number>();

/** What a window is made for. */
export interface WindowInput {
  conversation: Conversation;
  transcript: Transcript;
  model: ChatModel;
  /** The system prompt and the tool definitions, as one text. */
  preamble: string;
  maxOutputTokens: number | undefined;
  /** The real paths of the files that the latest step read in full. */
  wholeReads(): ReadonlySet<string>;
  /** Asks the model for a summary. It returns an empty text if there is none to be had. */
  summarise(prompt: string, maxOutputTokens: number): Promise<string>;
}

/** Chooses what the model is sent of a history in one turn, and keeps the marks that make that choice last. */
export class ContextWindow {
  readonly #input: WindowInput;
  #preambleDigest: string | undefined;
  /** The last prompt: the characters of its history, and how many pictures it left out. */
  #sent = { size: 0, droppedPictures: 0 };
  /** The most characters of history that are worth trying, after refusals whose numbers did not explain them. */
  #ceiling = Number.POSITIVE_INFINITY;
  #refusals: unknown[] = [];

  constructor(input: WindowInput) {
    this.#input = input;
    // Nothing says what preceded the thinking in a history that came from elsewhere.
    if (!this.#marks.thinking && input.transcript.messages.some(hasSignedThinking))
      this.#mark({ thinking: { from: 0, prefix: '' } });
  }

  /** The messages for the next call. */
  async messages(): Promise<ModelMessage[]> {
    let prompt = this.#prompt();
    if (prompt.size > this.#room) {
      await this.#compact();
      prompt = this.#prompt();
      this.#requireFit(prompt.size);
    }
    this.#sent = { size: prompt.size, droppedPictures: prompt.droppedPictures };
    const { thinking } = this.#marks;
    if (thinking && thinking.prefix !== this.#prefix()) {
      this.#mark({ thinking: { from: this.#input.transcript.messages.length, prefix: this.#prefix() } });
      prompt = this.#prompt();
    }
    return validHistory(prompt.messages);
  }

  /** Notes the provider's count of the last prompt, and the reply to it. */
  accepted(inputTokens: number | undefined, reply: readonly ModelMessage[]): void {
    this.#refusals = [];
    this.#calibrate(inputTokens);
    if (!this.#marks.thinking && reply.some(hasSignedThinking))
      this.#mark({ thinking: { from: 0, prefix: this.#prefix() } });
  }

  /** Whether `error` says that the last prompt was too long. If so, the next one is shorter. */
  refused(error: unknown): boolean {
    const overflow = contextOverflow(error);
    if (!overflow) return false;
    if (this.#refusals.push(error) > MAX_REFUSALS) throw this.#exceeded();
    if (overflow.contextSize) learnedSizes.set(this.#input.model, overflow.contextSize);
    this.#calibrate(overflow.promptTokens);
    if (this.#room >= this.#sent.size) this.#ceiling = this.#sent.size * RETRY_SHARE;
    return true;
  }

  get #marks(): ContextMarks {
    return this.#input.transcript.marks;
  }

  get #tokensPerCharacter(): number {
    return this.#marks.tokensPerCharacter ?? MIN_TOKENS_PER_CHARACTER;
  }

  get #contextSize(): number {
    const { conversation, model } = this.#input;
    return Math.min(conversation.shared.options.contextSize ?? Infinity, learnedSizes.get(model) ?? Infinity);
  }

  /** How many characters the history may take. */
  get #room(): number {
    const { conversation, preamble, maxOutputTokens } = this.#input;
    const { historyBudget = DEFAULT_HISTORY_BUDGET } = conversation.shared.options;
    const size = this.#contextSize;
    const reply = Math.min(maxOutputTokens ?? Math.min(size * REPLY_SHARE, MAX_REPLY), size / 2);
    const free = (size - reply) / this.#tokensPerCharacter - preamble.length;
    return Math.min(historyBudget / this.#tokensPerCharacter, free, this.#ceiling);
  }

  #mark(changes: ContextMarks): void {
    this.#input.transcript.marks = { ...this.#marks, ...changes };
  }

  /** The ratio is rounded up, so that the stored state seldom changes. */
  #calibrate(tokens: number | undefined): void {
    if (!tokens) return;
    const measured = Math.ceil((50 * tokens) / (this.#input.preamble.length + this.#sent.size)) / 50;
    const tokensPerCharacter = Math.max(measured, MIN_TOKENS_PER_CHARACTER);
    if (tokensPerCharacter !== this.#tokensPerCharacter) this.#mark({ tokensPerCharacter });
  }

  #prompt(): { messages: ModelMessage[]; size: number; droppedPictures: number } {
    const { transcript, conversation } = this.#input;
    const marked = markedHistory(transcript.messages, this.#marks, conversation.shared.options.toolName);
    const dropped = excessPictures(marked);
    const messages = withoutPictures(marked, dropped);
    return { messages, size: sizeOf(messages), droppedPictures: dropped.size };
  }

  /** Changes whenever anything changes that an earlier reply had before it. */
  #prefix(): string {
    const { model, preamble } = this.#input;
    const { clearedBefore, shortened, summary } = this.#marks;
    this.#preambleDigest ??= hash('sha256', `${model.modelId} ${preamble}`, 'base64url');
    const marks = [clearedBefore, shortened?.before, shortened?.characters, summary?.before];
    return [this.#preambleDigest, ...marks, this.#sent.droppedPictures].join();
  }

  async #compact(): Promise<void> {
    const { conversation, transcript, preamble, summarise, wholeReads } = this.#input;
    const { toolName } = conversation.shared.options;
    const room = this.#room;
    const earlierMarks = this.#marks;
    transcript.marks = await compact(earlierMarks, {
      history: transcript.messages,
      room,
      toolName,
      activeSkills: conversation.activeSkills,
      summarise: async (earlier, messages, length) => {
        // This call has no system prompt and no tools, so their room is free too.
        const prompt = summaryPrompt(earlier, messages, length, Math.floor((room + preamble.length) * RETRY_SHARE));
        const summary = await summarise(prompt, Math.ceil(length * this.#tokensPerCharacter));
        return summary.trim().slice(0, length) || earlier;
      },
    });
    const isLatestCut = this.#marks.shortened !== earlierMarks.shortened;
    // The model must not write a file from memory. The latest reads still count, or a large file could never be
    // replaced: each new read of it would cause the next compaction.
    conversation.forgetReads(isLatestCut ? undefined : wholeReads());
    if (isLatestCut || this.#marks.summary !== earlierMarks.summary) conversation.folderInstructions?.forget();
    conversation.inContext = skillsIn(markedHistory(transcript.messages, this.#marks, toolName), toolName);
  }

  /** Refuses a prompt that a server has refused already, or that one with the stated size would cut without a word. */
  #requireFit(size: number): void {
    const { conversation, preamble } = this.#input;
    const tokens = (preamble.length + size) * this.#tokensPerCharacter;
    const isRepeat = this.#refusals.length > 0 && size >= this.#sent.size;
    if (isRepeat || tokens > (conversation.shared.options.contextSize ?? Infinity)) throw this.#exceeded(size);
  }

  #exceeded(size: number = this.#sent.size): SkillbeltError {
    const tokens = (characters: number): number => Math.round(characters * this.#tokensPerCharacter);
    const context = Number.isFinite(this.#contextSize) ? ` of ${this.#contextSize} tokens` : '';
    return new SkillbeltError(
      'context-exceeded',
      `The model's context${context} is too small. The system prompt and the tools take about ${tokens(this.#input.preamble.length)} tokens, and the request with its skills about ${tokens(size)}. Give the model a larger context, offer fewer tools or skills, or send a shorter message.`,
      { cause: this.#refusals.at(-1) },
    );
  }
}
