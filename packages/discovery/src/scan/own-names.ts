/** The prefix of every name that Skillbelt writes for its own use beside or inside a skill. */
export const OWN_PREFIX = '.skillbelt-';

/** New content, while it is written. */
export const STAGING = `${OWN_PREFIX}staging-`;
/** A folder that has been moved aside for its replacement. The rest of the name is the one to restore it to. */
export const PREVIOUS = `${OWN_PREFIX}previous-`;
/** A folder that is being deleted, so may be incomplete. */
export const TRASH = `${OWN_PREFIX}trash-`;
/** A process's claim to change the folder. */
export const LOCK = `${OWN_PREFIX}lock-`;
/** Replaced folders that may hold somebody's edits. */
export const BACKUPS = `${OWN_PREFIX}backups`;

/** Whether a folder entry is Skillbelt's own, and so never a skill or a resource. */
export function isOwnName(name: string): boolean {
  return name.startsWith(OWN_PREFIX);
}

/** The install record lies in the skill's own folder, so that one rename publishes both and they never disagree. */
export const RECORD_FILE = `${OWN_PREFIX}install.json`;
