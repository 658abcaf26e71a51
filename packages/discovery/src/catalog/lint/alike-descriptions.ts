import type { Diagnostic } from '@skillbelt/skill-format';
import { quote } from '@skillbelt/skill-format/internal';
import { readTextFile } from '../../scan/read-text-file.ts';
import type { CatalogSkill } from '../catalog.ts';
import { isOnDisk, keyOffset, warnings } from './skill-text.ts';

/** The share of all their words that two descriptions must have in common. */
const LEAST_OVERLAP = 0.7;
/** How many earlier skills are remembered for each word. The bound keeps the work linear in the size of the catalog. */
const MAX_HOLDERS = 16;

const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}\p{N}]+[+#]*/gu;
const FILLER = new Set(
  `a an and any are as ask asks at be by for from in into is it its need needs of on or should skill that the their this to
  use used user users want wants when whenever with you your`.split(/\s+/),
);

interface Described {
  skill: CatalogSkill;
  words: Set<string>;
}

/** A warning for each skill whose description a model could not tell from that of an earlier one. */
export function alikeDescriptions(skills: readonly CatalogSkill[]): Diagnostic[] {
  if (skills.length < 2) return [];
  const all = skills
    .filter((skill) => skill.modelInvocable)
    .map((skill) => ({ skill, words: stemsIn(summary(skill)) }));
  const frequency = new Map<string, number>();
  for (const { words } of all) for (const word of words) frequency.set(word, (frequency.get(word) ?? 0) + 1);

  const holders = new Map<string, Described[]>();
  return all.flatMap((described) => {
    const lists = rarestWords(described.words, frequency).map((word) => holders.getOrInsert(word, []));
    const twin = new Set(lists.flat()).values().find((earlier) => areAlike(described, earlier));
    if (twin) return alikeWarning(described.skill, twin.skill);
    for (const list of lists) if (list.push(described) > MAX_HOLDERS) list.shift();
    return [];
  });
}

/** Two sets that overlap enough must share one of these few words, so only they need an index. */
function rarestWords(words: Set<string>, frequency: Map<string, number>): string[] {
  const count = (word: string): number => frequency.get(word) ?? 0;
  const needed = words.size - Math.ceil(words.size * LEAST_OVERLAP) + 1;
  return [...words].sort((a, b) => count(a) - count(b) || (a < b ? -1 : 1)).slice(0, needed);
}

function areAlike(a: Described, b: Described): boolean {
  let shared = 0;
  for (const word of a.words) if (b.words.has(word)) shared++;
  if (shared < LEAST_OVERLAP * (a.words.size + b.words.size - shared)) return false;
  // One word can be enough, as in "the SDK for Java" and "the SDK for Python".
  // The first sentences are also compared alone, because a later one may name the other skill's subject to refer to it.
  const inOpenings = openingWords(a.skill).symmetricDifference(openingWords(b.skill));
  const different = a.words.symmetricDifference(b.words).union(inOpenings);
  return [a, b].every(({ skill }) => different.isDisjointFrom(tellingWords(skill)));
}

/** The words of a skill's name, and the proper names and numbers in its description. */
function tellingWords(skill: CatalogSkill): Set<string> {
  const properNames = summary(skill).match(/(?<=[^.!?:\s]\s+\W?)\p{Lu}\S*|\d+/gu) ?? [];
  return stemsIn([skill.name, ...properNames].join(' '));
}

function openingWords({ description }: CatalogSkill): Set<string> {
  return stemsIn(description.split(/[.!?]\s/, 1).join());
}

function summary({ description, whenToUse = '' }: CatalogSkill): string {
  return `${description} ${whenToUse}`;
}

function stemsIn(text: string): Set<string> {
  const words = text.toLowerCase().match(WORD) ?? [];
  return new Set(
    words.filter((word) => !FILLER.has(word)).map((word) => word.replace(/(?<=...)(?:ing|ed|es|e|s)$/, '')),
  );
}

function alikeWarning(skill: CatalogSkill, twin: CatalogSkill): Diagnostic[] {
  const code = 'descriptions-alike';
  const message = `The descriptions of ${quote(skill.name)} and ${quote(twin.name)} cannot be told apart, so a model may choose either.`;
  const hint = 'Say in each description when to use that skill and not the other, or remove one skill.';
  if (!isOnDisk(skill)) return [{ severity: 'warning', code, message, hint }];
  const text = readTextFile(skill.path);
  return warnings({ skill, text }, code, [{ offset: keyOffset(text, 'description'), message, hint }]);
}
