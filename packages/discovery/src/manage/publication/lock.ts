import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { SkillbeltError } from '@skillbelt/policy';
import { LOCK } from '../../scan/own-names.ts';
import { isAbandoned, ownerId } from './owner.ts';

const MAX_WAIT_MS = 30_000;

/** Runs synchronous `work` while no other Skillbelt process changes `folder`. It waits without blocking. */
export async function withLock<Result>(folder: string, work: () => Result): Promise<Result> {
  for (const pause of acquire(folder)) await setTimeout(pause);
  return releaseAfter(folder, work);
}

/** The same, but it blocks while it waits. */
export function withLockSync<Result>(folder: string, work: () => Result): Result {
  for (const pause of acquire(folder)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
  return releaseAfter(folder, work);
}

/**
 * Yields pauses until the lock is held. Each contender writes a claim of its own and then looks for others, so of two
 * at once at least one sees the other and withdraws. Unlike a shared lock file, a dead claim needs no takeover, in
 * which two contenders could both succeed.
 */
function* acquire(folder: string): Generator<number> {
  const deadline = Date.now() + MAX_WAIT_MS;
  const claim = claimIn(folder);
  mkdirSync(folder, { recursive: true });
  while (true) {
    rmSync(claim, { force: true });
    writeFileSync(claim, '', { flag: 'wx' });
    const rival = readdirSync(folder).find((name) => name.startsWith(LOCK) && !isAbandoned(join(folder, name)));
    if (rival === undefined) return;
    rmSync(claim);
    if (Date.now() > deadline) {
      const remedy = `Try again, or delete ${rival} there if that process is gone.`;
      throw new SkillbeltError('folder-busy', `Another process is changing ${folder}. ${remedy}`);
    }
    yield 5 + Math.random() * 45;
  }
}

function releaseAfter<Result>(folder: string, work: () => Result): Result {
  try {
    return work();
  } finally {
    rmSync(claimIn(folder), { force: true });
  }
}

function claimIn(folder: string): string {
  return join(folder, LOCK + ownerId());
}
