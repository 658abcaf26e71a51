import type { CatalogSkill } from '@skillbelt/discovery';
import { SkillbeltError } from '@skillbelt/policy';
import type { ConversationState, SkillRestriction } from '../config/conversation-store.ts';
import type { Conversation } from '../conversation/conversation.ts';

/** Refuses anyone but a conversation's user. One that has none yet is open to all, and becomes its first user's. */
export function requireOwner(id: string, { user: owner }: ConversationState, user: string | undefined): void {
  if (owner === undefined || owner === user) return;
  const advice = user === undefined ? 'Pass the user that it belongs to.' : 'Give each user their own ids.';
  throw new SkillbeltError('user-mismatch', `The conversation "${id}" is another user's. ${advice}`);
}

/** What the conversation's tools hold and another process needs, apart from the read history. */
export function toolState({ shell, scratchId }: Conversation): Pick<ConversationState, 'ruleFiles' | 'scratch'> {
  const states = shell?.earlierRuleFiles ?? [];
  return {
    ruleFiles: orNothing(states.map((files) => [...files].map(([path, text]) => [path, text ?? null]))),
    scratch: scratchId,
  };
}

export function storedReadHistory({ readHistory }: Conversation): ConversationState['readHistory'] {
  return orNothing(
    [...readHistory].map(([path, { version, seen }]) => [
      path,
      version,
      seen.map(([start, end]) => [start, Number.isFinite(end) ? end : null]),
    ]),
  );
}

/** Gives the conversation's tools what the last turn left, in whichever process it ran. */
export function restoreTools({ shell, readHistory }: Conversation, state: ConversationState): void {
  readHistory.clear();
  for (const [path, version, seen] of state.readHistory ?? [])
    readHistory.set(path, { version, seen: seen.map(([start, end]) => [start, end ?? Number.POSITIVE_INFINITY]) });
  if (!shell || !state.ruleFiles) return;
  shell.earlierRuleFiles = state.ruleFiles.map(
    (files) => new Map(files.map(([path, text]) => [path, text ?? undefined])),
  );
}

export function restrictionsOf({ scope }: Conversation): SkillRestriction[] {
  return scope.active.map(({ name, allowedTools, disallowedTools }) => ({ name, allowedTools, disallowedTools }));
}

/** Activates the skills of a paused turn with the lists that they had then, even if one has since been edited or removed. */
export function restoreRestrictions({ scope, shared }: Conversation, skills: SkillRestriction[]): void {
  scope.end();
  for (const { name, allowedTools, disallowedTools } of skills) {
    const skill = shared.snapshot.catalog.get(name) ?? ({ source: { origin: 'memory' } } as CatalogSkill);
    scope.add({ ...skill, name, allowedTools, disallowedTools });
  }
}

function orNothing<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}
