import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** The middle of `values`. */
export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** Each contender's median milliseconds. They take turns, after one warm-up round, so that noise falls on all alike. */
export async function timeSideBySide<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => unknown>,
  beforeEach?: () => unknown,
): Promise<Record<Name, number>> {
  const entries = Object.entries<() => unknown>(contenders).map(([name, run]) => ({
    name,
    run,
    times: [] as number[],
  }));
  for (let round = 0; round <= rounds; round++) {
    for (const { run, times } of entries) {
      if (beforeEach) await beforeEach();
      const start = performance.now();
      await run();
      if (round > 0) times.push(performance.now() - start);
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

/** The heap in use after a full garbage collection. */
export async function heapMb(): Promise<number> {
  setFlagsFromString('--expose-gc');
  await setTimeout(10);
  runInNewContext('gc')();
  return process.memoryUsage().heapUsed / 2 ** 20;
}
