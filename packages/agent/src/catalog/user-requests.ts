import { basename } from 'node:path';
import type { CatalogSkill } from '@skillbelt/discovery';
import { namedSkills } from '@skillbelt/semantic-index/internal';
import type { SkillRequest } from './open-skill.ts';
import type { SkillView } from './skill-view.ts';

const COMMAND = /^\s*\/(\S+?)[,.:;!?]?(?:\s+(.*))?$/s;
/** Chinese, Japanese, Korean and Thai text follows a command with no space, as does their punctuation. */
const UNSPACED =
  /^\s*\/([\w.:-]+)(?:[，。：、；！？]|(?=[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\p{scx=Thai}]))(.*)$/su;
const CODE_BLOCK = /^(```|~~~).*?^\1/gms;

/** What a user types after the slash: `Meeting Notes` is `/meeting-notes`. */
export function commandName({ name }: Pick<CatalogSkill, 'name'>): string {
  return name.toLowerCase().replace(/\s+/g, '-');
}

/** The skills that a message activates: by a leading `/name args`, or by `skill: name` outside pasted code. */
export function userRequests(message: string, { catalog, enabled, disabledBy }: SkillView): SkillRequest[] {
  const isOpen = (name: string): boolean => catalog.get(name)?.userInvocable === true && disabledBy(name) === undefined;
  const find = (typed: string): CatalogSkill | undefined =>
    catalog.get(typed) ??
    enabled.find((skill) => commandName(skill) === typed.toLowerCase()) ??
    enabled.find(({ directory }) => directory && commandName({ name: basename(directory) }) === typed.toLowerCase());
  const opening = [COMMAND, UNSPACED]
    .flatMap((form) => {
      const [, typed, args] = form.exec(message) ?? [];
      const skill = typed && find(typed);
      return skill ? { name: skill.name, args: args?.trim() || undefined } : [];
    })
    .slice(0, 1)
    .filter(({ name }) => isOpen(name));

  // Each name is reported in the form of its first mention, so the other forms are taken out of the way.
  const prose = message.replace(CODE_BLOCK, '').replace(/`|(?<!\S)\//g, '');
  const labelled = namedSkills(prose, isOpen).filter(({ form, name }) => form === 'label' && name !== opening[0]?.name);
  return [...opening, ...labelled.map(({ name }) => ({ name }))].map((request) => ({ ...request, by: 'user' }));
}
