import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual, promisify } from 'node:util';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTree, FROM_SOURCE, writeTree } from '#testing';
import { commit, git, isRunning, startHost } from '../shell.fixture.ts';
import { buildRepository, playTwins, stateOf } from './twins.fixture.ts';

const { seed, numRuns } = fc.readConfigureGlobal();
const sequences = Math.ceil(numRuns / 25);
const LONG = { timeout: numRuns * 3000 };

test('random git commands agree with unconfined ones, or change nothing and say why', LONG, async () => {
  const { agreed, refused, stopped } = await playTwins({
    folder: createTree(),
    spare: createTree(),
    seed,
    sequences: 2 * sequences,
  });
  expect(stopped).toBe(0);
  expect(agreed).toBeGreaterThan(5 * refused);
});

test('so do those that are aborted at a random point', LONG, async () => {
  const { agreed, stopped } = await playTwins({
    folder: createTree(),
    spare: createTree(),
    seed: seed + 1,
    sequences,
    trouble: 'abort',
  });
  expect(Math.min(agreed, stopped)).toBeGreaterThan(0);
});

test.for([false, true])(
  'and those that fill the disk (which holds the temporary folder: %s)',
  LONG,
  async (holdsTmp) => {
    const options = {
      folder: createTree(),
      spare: createTree(),
      seed: seed + 2,
      sequences: sequences / 2,
      trouble: 'full',
    };
    const script = `import { playTwins } from '${new URL('twins.fixture.ts', import.meta.url)}';
    console.log(JSON.stringify(await playTwins(${JSON.stringify(options)})));`;
    const smallDisk = ['--unshare-user', '--dev-bind', '/', '/', '--size', String(2 ** 21), '--tmpfs', options.folder];
    const node = [process.execPath, ...FROM_SOURCE, '--input-type=module', '-e', script];
    const env = { ...process.env, ...(holdsTmp && { TMPDIR: options.folder }) };
    const { agreed, stopped } = JSON.parse(
      (await promisify(execFile)('bwrap', [...smallDisk, ...node], { env })).stdout,
    );
    expect(Math.min(agreed, stopped)).toBeGreaterThan(0);
  },
);

test('a host that is killed during a checkout leaves the old branch or the new one', LONG, async () => {
  const workspace = join(createTree(), 'repository');
  buildRepository(workspace);
  git(workspace, 'switch', 'rules');
  writeTree(workspace, Object.fromEntries(Array.from({ length: 1500 }, (_, index) => [`many/${index}`, `${index}`])));
  commit(workspace, '.');
  const states = ['rules', 'main'].map((name) => {
    git(workspace, 'switch', name);
    return stateOf(workspace);
  });
  const seen = new Set();
  // The first kill comes with the first change to the work tree, in the middle of the write-back.
  for (const delay of [
    undefined,
    ...(await fc.sample(fc.integer({ min: 0, max: 1200 }), { seed, numRuns: sequences, unbiased: true })),
    0,
  ]) {
    git(workspace, 'switch', 'main');
    const TMPDIR = createTree();
    const host = startHost(workspace, "await bash('true'); console.log(); await bash('git switch rules; sleep 600')", {
      env: { ...process.env, TMPDIR },
    });
    using stack = new DisposableStack();
    await once(host.stdout, 'data');
    await (delay === undefined
      ? once(
          stack.adopt(watch(workspace), (watcher) => watcher.close()),
          'change',
        )
      : setTimeout(delay));
    host.kill('SIGKILL');
    await expect.poll(() => isRunning(TMPDIR), { timeout: 60_000 }).toBe(false);
    const left = stateOf(workspace);
    const state = states.findIndex((each) => isDeepStrictEqual(each, left));
    expect(state, `killed after ${delay} ms`).not.toBe(-1);
    seen.add(state);
  }
  expect(seen.size).toBe(2);
});
