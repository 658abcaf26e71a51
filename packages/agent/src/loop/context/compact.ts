import { escapeMarkup } from '@skillbelt/skill-format';
import type { ModelMessage } from 'ai';
import type { ContextMarks } from '../../config/conversation-store.ts';
import { skillsIn, textOf } from '../history.ts';
import { markedHistory, requestAcross } from './marked-history.ts';
import { sizeOf } from './message-size.ts';

/** Compaction aims at this share of the room, so that the start of the prompt, and its cache, then last for many steps. */
const TARGET = 1 / 2;
/** Old turns are summarised only if the history takes more than this share without its old tool output. */
const ENOUGH = 3 / 4;
/** The share of the room for the first request, and again for the summary. */
const NOTE = 1 / 8;
const MAX_NOTE_CHARACTERS = 8000;
const MIN_RESULT_CHARACTERS = 200;

/** What compaction works with. */
export interface Compaction {
  history: readonly ModelMessage[];
  /** How many characters the history may take. */
  room: number;
  /** The name of the `Skill` tool. */
  toolName: string;
  activeSkills: readonly string[];
  /** Returns one summary, of at most `characters`, of an earlier summary and the messages that follow it. */
  summarise(earlier: string, messages: readonly ModelMessage[], characters: number): Promise<string>;
}

/**
 * Marks under which the history fits with room to spare: old tool output goes first, then old turns are summarised. The
 * current request, the latest step and the active skills always stay, so the result may still be too large.
 */
export async function compact(given: ContextMarks, compaction: Compaction): Promise<ContextMarks> {
  const { history, room, toolName } = compaction;
  const size = (marks: ContextMarks): number => sizeOf(markedHistory(history, marks, toolName));
  const latest = history.findLastIndex(({ role }) => role !== 'tool');
  const results = history.slice(latest + 1);
  const resultsFit = (marks: ContextMarks, space: number): ContextMarks => {
    const count = results.reduce((sum, { content }) => sum + content.length, 0);
    const characters = Math.max(MIN_RESULT_CHARACTERS, Math.floor(space / count) - MIN_RESULT_CHARACTERS);
    return count === 0 ? marks : { ...marks, shortened: { before: history.length, characters } };
  };
  const firstThatFits = (
    positions: number[],
    marksAt: (position: number) => ContextMarks,
  ): ContextMarks | undefined => {
    const position = firstWhere(positions, (candidate) => size(marksAt(candidate)) <= room * TARGET);
    return position === undefined ? undefined : marksAt(position);
  };

  let marks = sizeOf(results) > room * ENOUGH ? resultsFit(given, room * TARGET) : given;
  const uncleared = [...history.keys()].slice(marks.clearedBefore, latest + 1);
  marks = firstThatFits(uncleared, (clearedBefore) => ({ ...marks, clearedBefore })) ?? marks;
  if (size(marks) <= room * ENOUGH) return marks;

  const { before: from = 0, text: earlier = '' } = marks.summary ?? {};
  const characters = Math.floor(Math.min(Math.max(room * NOTE, MIN_RESULT_CHARACTERS), MAX_NOTE_CHARACTERS));
  const planned = firstThatFits(cuts(history, from, latest), (before) => ({
    ...marks,
    summary: plannedSummary(compaction, before, characters),
  }));
  // A summary costs a model call, so it must free some room.
  if (planned?.summary && size(marks) - size(planned) > characters) {
    const text = await compaction.summarise(earlier, history.slice(from, planned.summary.before), characters);
    marks = { ...marks, summary: { ...planned.summary, text } };
  }
  return size(marks) <= room ? marks : resultsFit(marks, room - size(resultsFit(marks, 0)));
}

/** Where the history may be cut: between turns, or between the steps of the current one. */
function cuts(history: readonly ModelMessage[], from: number, latest: number): number[] {
  const request = history.findLastIndex(({ role }) => role === 'user');
  return [...history.keys()]
    .slice(from + 1, latest + 1)
    .filter((index) => history[index]?.role === (index > request ? 'assistant' : 'user'));
}

/** A summary with blank text of its greatest length. Earlier skills stay while they fit in a quarter of the room. */
function plannedSummary(
  { history, room, toolName, activeSkills }: Compaction,
  before: number,
  characters: number,
): NonNullable<ContextMarks['summary']> {
  const request = requestAcross(history, before);
  const present = skillsIn(
    history.filter((_, index) => index >= before || index === request),
    toolName,
  );
  const required = new Set(activeSkills.map(escapeMarkup));
  let used = 0;
  const skills = [...skillsIn(history.slice(0, before), toolName)].reverse().flatMap(([name, block]) => {
    if (present.has(name)) return [];
    used += block.length;
    return required.has(name) || used <= room * NOTE * 2 ? name : [];
  });
  const task = textOf(history.find(({ role }) => role === 'user')?.content ?? '').slice(0, characters);
  return { before, task, text: ' '.repeat(characters), skills: skills.reverse() };
}

/** The first item that passes a test that all later ones pass too, or else the last. */
function firstWhere<Item>(items: Item[], passes: (item: Item) => boolean): Item | undefined {
  let [low, high] = [0, items.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle] as Item)) high = middle;
    else low = middle + 1;
  }
  return items[low];
}
