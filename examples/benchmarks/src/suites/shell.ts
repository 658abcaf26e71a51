import { execFile, execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { compileAiIgnorePolicy } from '@skillbelt/policy';
import { type BashToolOptions, bashTool } from '@skillbelt/sandbox-tools';
import { sourceTree } from '../file-tools/inputs.ts';
import { generated } from '../inputs.ts';
import { timeSideBySide } from '../measure.ts';
import { peerPath } from '../peers.ts';
import type { Row, SuiteContext } from '../suite.ts';

// A top-level bash whose input is a socket, as Node makes it, reads ~/.bashrc. That would slow only the other contenders.
process.env.SHLVL = '2';

const COMMAND = 'echo ok';
const run = promisify(execFile);
/** A model's time between two calls. The next sandbox is set up then, and must not slow another contender down. */
const pause = (): Promise<void> => setTimeout(120);

/** A source tree whose files, but for the ignored ones, are committed. */
function repository(context: SuiteContext, count: number): string {
  return generated(context, `repository-${count}`, (cwd) => {
    cpSync(sourceTree(context, count), cwd, { recursive: true });
    rmSync(join(cwd, '.git'), { recursive: true });
    const settings = ['-c', 'user.name=Benchmark', '-c', 'user.email=benchmark@example.com', '-c', 'gc.auto=0'];
    for (const args of [
      ['init', '-q'],
      ['add', '.', ':!secrets'],
      ['commit', '-qm', 'First'],
    ]) {
      execFileSync('git', [...settings, ...args], { cwd });
    }
  });
}

/** A call of one conversation's `Bash`. */
function bash(options: BashToolOptions, command = COMMAND): () => Promise<void> {
  const tool = bashTool(options);
  return async () => {
    const { content } = await tool.execute({ command });
    if (content !== 'ok') throw new Error(content);
  };
}

/** One whole call of each. sandbox-runtime is started once, and is told the one path that `.aiignore` hides. */
async function* besideSandboxRuntime(workspace: string): AsyncIterable<Row> {
  const { SandboxManager } = await import(pathToFileURL(peerPath('@anthropic-ai/sandbox-runtime/dist/index.js')).href);
  const started = process.cwd();
  // It takes the project from the working directory.
  process.chdir(workspace);
  try {
    for (const write of [false, true]) {
      await SandboxManager.initialize({
        network: { allowedDomains: [], deniedDomains: [] },
        filesystem: { denyRead: [join(workspace, 'secrets')], allowWrite: write ? [workspace] : [], denyWrite: [] },
      });
      const { first, later, peer, bare } = await timeSideBySide(
        40,
        {
          first: () => bash({ workspace, write })(),
          later: bash({ workspace, write }),
          bare: () => run('bwrap', ['--unshare-all', '--ro-bind', '/', '/', 'bash', '-c', COMMAND]),
          async peer() {
            await run('sh', ['-c', await SandboxManager.wrapWithSandbox(COMMAND)]);
            SandboxManager.cleanupAfterCommand();
          },
        },
        pause,
      );
      const { unpaused } = await timeSideBySide(40, { unpaused: bash({ workspace, write }) });
      await SandboxManager.reset();
      const row = (call: string, ours: number) =>
        ({ case: `Bash, ${write ? 'writing' : 'read-only'}, ${call}`, door: 'tool', unit: 'ms', ours }) as const;
      const beside = { name: 'sandbox-runtime', value: peer };
      yield { ...row("a conversation's first call", first), beside, atMost: 0.5 };
      yield { ...row('later calls', later), beside, atMost: 0.333 };
      yield { ...row('later calls, with no pause between them', unpaused), beside };
      yield {
        ...row('later calls', later),
        beside: { name: 'bubblewrap with one mount, which hides nothing', value: bare },
      };
    }
  } finally {
    process.chdir(started);
  }
}

/** What hiding adds to a call, beside one listing of the tree by the ripgrep on `PATH`. */
async function* costOfHiding(workspace: string, size: string): AsyncIterable<Row> {
  const withRules = (rules: string, more: Partial<BashToolOptions> = {}): (() => Promise<void>) =>
    bash({ workspace, ...more, aiIgnorePolicy: compileAiIgnorePolicy(rules, { workspace }) });
  const listing = (): Promise<unknown> =>
    run('rg', ['--files', '--hidden', '--glob=!.git', workspace], { maxBuffer: 1e9 });
  let edits = 0;
  const cases = [
    ['Hiding ignored paths', 1, bash({ workspace })],
    ['Hiding and protecting, in a call that can write', 1, bash({ workspace, write: true })],
    ['Hiding one file in a hundred', 1, withRules('file-*00.*', { exposeGitObjects: true })],
    ['Hiding, first call under new rules', 2, () => withRules(`secrets/\n*.pem\n*.${edits++}`)()],
  ] as const;
  for (const [name, atMost, ours] of cases) {
    const times = await timeSideBySide(9, { ours, off: bash({ workspace, aiIgnore: false }), listing }, pause);
    const beside = { name: 'one ripgrep listing', value: times.listing };
    yield {
      case: `${name}, ${size}`,
      door: 'tool',
      unit: 'ms',
      ours: Math.max(0, times.ours - times.off),
      beside,
      atMost,
    };
  }
}

/** What a transaction adds to git. */
async function* costOfGit(workspace: string, size: string): AsyncIterable<Row> {
  const command = 'git -c user.name=B -c user.email=b@example.com commit -q --allow-empty -m Empty && echo ok';
  const { ours, free } = await timeSideBySide(
    9,
    {
      ours: bash({ workspace, write: true }, command),
      free: () => run('bash', ['-c', command], { cwd: workspace }),
    },
    pause,
  );
  yield {
    case: `git commit, ${size}`,
    door: 'tool',
    unit: 'ms',
    ours,
    beside: { name: 'git, unconfined', value: free },
  };
}

export default async function* shell(context: SuiteContext): AsyncIterable<Row> {
  yield* besideSandboxRuntime(repository(context, 50));
  for (const count of context.quick ? [3000] : [3000, 30_000]) {
    const size = `${count.toLocaleString('en')} files`;
    yield* costOfHiding(repository(context, count), size);
    yield* costOfGit(repository(context, count), size);
  }
}
