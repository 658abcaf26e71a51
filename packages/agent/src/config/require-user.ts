import { SkillbeltError } from '@skillbelt/policy';
import type { SkillsToolboxOptions } from './toolbox-options.ts';

/** Refuses a conversation that the host names or opens, if it has memories and does not say whose they are. */
export function requireUser(user: string | undefined, { memories }: Pick<SkillsToolboxOptions, 'memories'>): void {
  if (user !== undefined || !memories || (memories !== true && memories.shared)) return;
  throw new SkillbeltError(
    'user-required',
    'With memories, a conversation must say whose it is. Pass user: "<an id>", or set memories: { shared: true } so that all conversations share one set of notes.',
  );
}
