import { escapeMarkup } from '@skillbelt/skill-format';
import { type ModelMessage, mapToolResults } from 'ai';
import { skillsIn, userMessage } from './history.ts';
import { isPicture, withRecentPictures } from './recent-pictures.ts';

const CHARACTERS_PER_TOKEN = 4;
const MIN_RESULT_CHARACTERS = 1000;
/** Providers charge for a picture by its pixels, not its bytes. This is about the cost of a full page. */
const PICTURE_TOKENS = 1600;
const NOTICE = 'Earlier messages were dropped to save space.';

/** About what a message's own framing costs. */
const MESSAGE_CHARACTERS = 16;

const sizes = new WeakMap<ModelMessage, number>();

function sizeOf(message: ModelMessage): number {
  return sizes.getOrInsertComputed(message, () => MESSAGE_CHARACTERS + charactersIn(message.content));
}

function totalSize(messages: ModelMessage[]): number {
  return messages.reduce((sum, message) => sum + sizeOf(message), 0);
}

function charactersIn(value: unknown): number {
  if (typeof value !== 'object' || value === null) return String(value).length;
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if (isPicture(value)) return PICTURE_TOKENS * CHARACTERS_PER_TOKEN;
  return Object.entries(value).reduce((sum, [key, item]) => sum + key.length + charactersIn(item), 0);
}

export interface TrimOptions {
  /** In tokens. */
  budget: number;
  /** The name of the `Skill` tool. */
  toolName: string;
  active: readonly string[];
}

/**
 * Drops the oldest exchanges until the rest fits. The current request, the last exchange and the active skills always
 * stay, and so do earlier skills while they fit in half of the budget.
 */
export function trimHistory(history: ModelMessage[], options: TrimOptions): ModelMessage[] {
  const messages = withRecentPictures(history);
  const budget = options.budget * CHARACTERS_PER_TOKEN;
  const total = totalSize(messages);
  if (total <= budget) return messages;

  const skills = skillsToKeep(messages, options, budget / 2);
  // Dropping a quarter of the budget at a time keeps the start of the prompt, and so its cache, for many steps.
  const quantum = budget / 4;
  const reserved = skills.reduce((sum, [, block]) => sum + block.length, 0);
  const request = messages.findLastIndex(({ role }) => role === 'user');
  const cut = cutAfter(messages, Math.ceil((total + reserved - budget) / quantum) * quantum, request);
  const rest = messages.filter((_, index) => index >= cut || index === request);
  const kept = shortenResults(rest, budget - reserved, options.toolName);
  if (kept.length === messages.length) return kept;

  const present = skillsIn(kept, options.toolName);
  const carried = skills.filter(([name]) => !present.has(name)).map(([, block]) => block);
  return [userMessage(NOTICE, carried.join('\n\n')), ...kept];
}

/** One step's results alone may pass the budget. They then share what room there is. */
function shortenResults(messages: ModelMessage[], room: number, toolName: string): ModelMessage[] {
  if (totalSize(messages) <= room) return messages;
  const results = messages.reduce((sum, { role, content }) => sum + (role === 'tool' ? content.length : 0), 0);
  const share = Math.max(MIN_RESULT_CHARACTERS, Math.floor(room / results));
  return mapToolResults(messages, ({ output, toolName: tool }) => {
    if (tool === toolName || output.type !== 'text' || output.value.length <= share) return undefined;
    // Cutting by code units may split a surrogate pair, which providers refuse.
    const start = output.value.slice(0, share).toWellFormed();
    return { type: 'text', value: `${start}\n[Cut to fit the context. Ask for less at once.]` };
  });
}

/** Where to cut so that `excess` characters go. A tool's result is never parted from its call. */
function cutAfter(messages: ModelMessage[], excess: number, request: number): number {
  let cut = 0;
  let dropped = 0;
  for (const [index, message] of messages.entries()) {
    if (message.role !== 'tool') {
      cut = index;
      if (dropped >= excess) break;
    }
    if (index !== request) dropped += sizeOf(message);
  }
  return cut;
}

function skillsToKeep(messages: ModelMessage[], { toolName, active }: TrimOptions, room: number): [string, string][] {
  const required = new Set(active.map(escapeMarkup));
  let used = 0;
  return [...skillsIn(messages, toolName)]
    .reverse()
    .filter(([name, block]) => {
      used += block.length;
      return required.has(name) || used <= room;
    })
    .reverse();
}
