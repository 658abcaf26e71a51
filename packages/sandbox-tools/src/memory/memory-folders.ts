import { hash } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { expandHome, isInside, realPathIfPossible } from '@skillbelt/policy/internal/paths';
import { DEFAULT_MEMORY_FOLDER, USERS_FOLDER } from '../jail/memory-layout.ts';
import { type AccessOptions, existingFolder } from '../jail/options.ts';

/** Where notes are kept, and whose they are. */
export interface MemoryPlace {
  /** Where the notes are kept: `<workspace>/.memory` by default. It is created with the first note. */
  directory?: string | undefined;
  /** Whose notes these are, by any id of the host's. By default they are the one local user's. */
  user?: string | undefined;
}

/** The folders of one user's memory, by their real paths. */
export interface MemoryFolders {
  /** This user's notes. */
  own: string;
  /** The folders of all named users. */
  users: string;
  /** What the other tools must not show this user. */
  withheld: string[];
}

/** The local user's notes lie in the memory folder itself, and each named user's in a folder below it. */
export function memoryFolders(options: AccessOptions & MemoryPlace): MemoryFolders {
  const { directory, user } = options;
  if (user !== undefined && (typeof user !== 'string' || user === '')) {
    throw new SkillbeltError('invalid-option', `user must be a string that is not empty, not ${JSON.stringify(user)}.`);
  }
  const home = resolve(expandHome(options.userDirectory ?? homedir()));
  const workspace = realPathIfPossible(existingFolder(options.workspace, home));
  // A folder that the host names may be a link. The default one may not, because a cloned repository could point it
  // anywhere.
  const root = directory
    ? realPathIfPossible(resolve(workspace, expandHome(directory, home)))
    : join(workspace, DEFAULT_MEMORY_FOLDER);
  const users = join(root, USERS_FOLDER);
  if (user === undefined) return { own: root, users, withheld: [users] };
  // A hash is one safe name on every file system, whatever the id holds and whether or not letter case counts.
  const own = join(users, hash('sha256', JSON.stringify(user)).slice(0, 32));
  return { own, users, withheld: [isInside(root, workspace) ? users : root] };
}

/** Makes the folder of the named users, which git is told to pass by. A link on the way is not followed. */
export function createUsersFolder({ users }: MemoryFolders): void {
  if (existsSync(users) || realPathIfPossible(users) !== users) return;
  mkdirSync(users, { recursive: true, mode: 0o700 });
  writeFileSync(join(users, '.gitignore'), '*\n');
}
