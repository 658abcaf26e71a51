import type { CatalogSkill } from '@skillbelt/discovery';
import { escapeMarkup } from '@skillbelt/skill-format';
import type { SharedState } from '../catalog/shared-state.ts';

/** Claude Code keeps this much of a tool's description, and of a server's instructions. */
const MAX_CHARACTERS = 2048;
/** A shorter start of a description tells a model no more than the name does. */
const MIN_SUMMARY = 24;
const LISTING = /<available_skills>.*<\/available_skills>/s;

/** The server's instructions. They start with the skills, since at first a host may show the model nothing else. */
export function serverInstructions(shared: SharedState): string {
  const { toolName, catalogPlacement } = shared.options;
  const lead = `This server has skills: instructions, files and scripts for kinds of task. Before you start on a task, look for one with SkillSearch, load it with ${toolName}, and call SkillDone when you have finished.`;
  const rest = shared.systemPrompt();
  const room = MAX_CHARACTERS - Math.min(rest.length, MAX_CHARACTERS / 2) - lead.length - '\n\n\n\n'.length;
  const skills = catalogPlacement === 'none' ? [] : [...shared.snapshot.offered.values()];
  return [lead, fittedListing(skills, room), rest].filter(Boolean).join('\n\n');
}

/** A description that a host keeps whole. A list of skills in it is shortened first. */
export function fittedDescription(description: string, { snapshot }: SharedState): string {
  if (description.length <= MAX_CHARACTERS) return description;
  const room = MAX_CHARACTERS - description.replace(LISTING, '').length;
  return cut(
    description.replace(LISTING, () => fittedListing([...snapshot.offered.values()], room)),
    MAX_CHARACTERS,
  );
}

/** Every name that fits in `room` and, if all do, as much of each description as there is space for. */
function fittedListing(skills: CatalogSkill[], room: number): string {
  if (skills.length === 0) return '';
  const names = skills.slice(0, room).map(({ name }) => oneLine(name));
  const lead = 'The skills, which SkillSearch describes in full:';
  const share = Math.floor((room - lead.length - names.join('').length) / skills.length) - '\n- : '.length;
  if (share >= MIN_SUMMARY)
    return [
      lead,
      ...skills.map(({ description }, index) => `- ${names[index]}: ${cut(oneLine(description), share)}`),
    ].join('\n');

  const all = `${lead} ${names.join(', ')}`;
  if (all.length <= room) return all;
  const partial = `Some of the ${skills.length} skills, all of which SkillSearch finds: ${names.join(', ')}, `;
  return partial.slice(0, Math.max(0, partial.lastIndexOf(', ', room)));
}

function oneLine(text: string): string {
  return escapeMarkup(text.replace(/\s+/g, ' '));
}

function cut(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Surrogate}$/u, '')}…`;
}
