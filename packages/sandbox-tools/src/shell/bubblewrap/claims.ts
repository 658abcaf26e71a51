// Removing a stand-in also unmounts it in every sandbox, whichever process started that. So each writing command
// claims its read-only paths in a file that all processes see, and a claimed stand-in stays.
//
// Node has no file locks. A command that places or removes stand-ins first writes a `.busy` file, and only then looks at
// the files of others. So of two that overlap, at least one sees the other.
import { randomUUID } from 'node:crypto';
import { linkSync, readdirSync, readFileSync, renameSync, rmSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isFolder, isMissing, lstatIfExists, parentsOf } from '@skillbelt/policy/internal/paths';

/** No command reaches the host's `/dev/shm`, even with `/tmp` for a workspace. */
const FOLDER = isFolder('/dev/shm') ? '/dev/shm' : tmpdir();
const PREFIX = 'skillbelt-claim-';
/** A process is busy for microseconds, unless it has been suspended. */
const MAX_WAIT_MS = 5000;

/** How the path of every claim starts. The process id follows. */
export const CLAIMS = join(FOLDER, PREFIX);

/** One command's hold on the stand-ins at or above some paths. */
export interface Claim {
  /** Gives the hold up. `tidy` may remove what no other command claims: none starts until it returns. */
  end(tidy: (stillClaimed: ReadonlySet<string>) => void): void;
}

/** Claims some paths. `prepare` runs while no other process places or removes a stand-in. */
export async function claim(paths: readonly string[], prepare: (claim: Claim) => void): Promise<void> {
  const name = `${CLAIMS}${process.pid}-${randomUUID()}`;
  const [running, busy] = [`${name}.running`, `${name}.busy`];
  const end: Claim['end'] = (tidy) => {
    try {
      renameSync(running, busy);
      const claimed = liveFiles('.running').flatMap(pathsIn);
      tidy(new Set([...claimed, ...claimed.flatMap(parentsOf)]));
    } finally {
      rmSync(busy, { force: true });
    }
  };
  writeFileSync(running, paths.join('\0'), { flag: 'wx', mode: 0o600 });
  const deadline = Date.now() + MAX_WAIT_MS;
  for (;;) {
    linkSync(running, busy);
    try {
      if (liveFiles('.busy').length <= 1 || Date.now() > deadline) return prepare({ end });
    } finally {
      unlinkSync(busy);
    }
    await setTimeout(1 + Math.random() * 5);
  }
}

/** This user's files of one kind, but for those of processes that have died. */
function liveFiles(kind: '.running' | '.busy'): string[] {
  return readdirSync(FOLDER)
    .filter((name) => name.startsWith(PREFIX) && name.endsWith(kind))
    .filter((name) => isFolder(`/proc/${Number.parseInt(name.slice(PREFIX.length), 10)}`))
    .map((name) => join(FOLDER, name))
    .filter((file) => lstatIfExists(file)?.uid === process.getuid?.());
}

function pathsIn(file: string): string[] {
  try {
    return readFileSync(file, 'utf8').split('\0');
  } catch (error) {
    if (isMissing(error)) return [];
    throw error;
  }
}
