import { SkillbeltError } from '@skillbelt/policy';

/** The version of the tables, and of the messages and the state in them. */
export const FORMAT_VERSION = 1;

/** Refuses what a later release has stored, before anything is written over it. */
export function requireKnownVersion(version: unknown, place: string): void {
  if (version === FORMAT_VERSION) return;
  throw new SkillbeltError(
    'conversation-format-unknown',
    `${place} has format version ${version}, and this release reads version ${FORMAT_VERSION}. Upgrade Skillbelt.`,
  );
}
