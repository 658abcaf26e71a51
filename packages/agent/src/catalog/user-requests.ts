import { basename } from 'node:path';
import type { CatalogSkill } from '@skillbelt/discovery';
import { namedSkills } from '@skillbelt/semantic-index/internal';
import { escapeMarkup } from '@skillbelt/skill-format';
import type { SkillRequest } from './open-skill.ts';
import { meaningsOf, type SkillView } from './skill-view.ts';

const COMMAND = /^\s*\/(\S+?)[,.:;!?]?(?:\s+(.*))?$/s;
/** Chinese, Japanese, Korean and Thai text follows a command with no space, as does their punctuation. */
const UNSPACED =
  /^\s*\/([\w.:-]+)(?:[，。：、；！？]|(?=[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\p{scx=Thai}]))(.*)$/su;
const CODE_BLOCK = /^(```|~~~).*?^\1/gms;

/** What a user types after the slash: `Meeting Notes` is `/meeting-notes`. */
export function commandName({ name }: Pick<CatalogSkill, 'name'>): string {
  return name.toLowerCase().replace(/\s+/g, '-');
}

/** Every form in which a user can type a skill after the slash. */
export function commandNames(skill: CatalogSkill): string[] {
  return [commandName(skill), commandName({ name: skill.qualifiedName ?? skill.name })];
}

/** The commands that the `/name` at the start of a message could mean, if several plugins have one of that name. */
export function ambiguousCommand(message: string, skills: readonly CatalogSkill[]): string[] {
  const typed = COMMAND.exec(message)?.[1]?.toLowerCase();
  if (!typed || skills.some((skill) => commandName(skill) === typed)) return [];
  const runnable = skills.filter(({ userInvocable }) => userInvocable);
  return meaningsOf(typed, runnable).map((name) => `/${commandName({ name })}`);
}

/** What the model is told of a command that did not run because it is ambiguous. Empty for any other message. */
export function ambiguityNote(message: string, { enabled }: SkillView): string {
  const meanings = escapeMarkup(ambiguousCommand(message, enabled).join(' or '));
  return meanings && `The user's command did not run, since several plugins have it. Ask them to type ${meanings}.`;
}

/** The skills that a message activates: by a leading `/name args`, or by `skill: name` outside pasted code. */
export function userRequests(message: string, { catalog, enabled, disabledBy }: SkillView): SkillRequest[] {
  const isOpen = (name: string): boolean => {
    const skill = catalog.get(name);
    return skill?.userInvocable === true && disabledBy(skill) === undefined;
  };
  const find = (typed: string): CatalogSkill | undefined =>
    catalog.get(typed) ??
    enabled.find((skill) => commandNames(skill).includes(typed.toLowerCase())) ??
    (ambiguousCommand(`/${typed}`, enabled).length > 0
      ? undefined
      : enabled.find((skill) => isItsFolder(typed, skill)));
  const opening = [COMMAND, UNSPACED]
    .flatMap((form) => {
      const [, typed, args] = form.exec(message) ?? [];
      const skill = typed && find(typed);
      return skill ? { name: skill.name, args: args?.trim() || undefined } : [];
    })
    .slice(0, 1)
    .filter(({ name }) => isOpen(name));

  // `namedSkills` reports only the first mention of each name, so backticks and slashes are removed to find `skill:
  // name`.
  const prose = message.replace(CODE_BLOCK, '').replace(/`|(?<!\S)\//g, '');
  const labelled = namedSkills(prose, isOpen).filter(
    ({ form, name }) => form === 'label' && catalog.get(name)?.name !== opening[0]?.name,
  );
  return [...opening, ...labelled.map(({ name }) => ({ name }))].map((request) => ({ ...request, by: 'user' }));
}

/** Claude Code calls a skill after its folder, which may differ from its `name`. */
function isItsFolder(typed: string, { directory, source: { plugin } }: CatalogSkill): boolean {
  const names = directory ? [basename(directory), ...(plugin ? [`${plugin}:${basename(directory)}`] : [])] : [];
  return names.some((name) => commandName({ name }) === typed.toLowerCase());
}
