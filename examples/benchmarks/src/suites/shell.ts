import { execFile, execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { compileAiIgnorePolicy } from '@skillbelt/policy';
import { type BashToolOptions, bashTool } from '@skillbelt/sandbox-tools';
import { sourceTree } from '../file-tools/inputs.ts';
import { generated } from '../inputs.ts';
import { timeSideBySide } from '../measure.ts';
import { peerPath } from '../peers.ts';
import type { Row, SuiteContext } from '../suite.ts';

const COMMAND = 'echo ok';
const run = promisify(execFile);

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

function bash(options: BashToolOptions): () => Promise<void> {
  const tool = bashTool(options);
  return async () => {
    const { content } = await tool.execute({ command: COMMAND });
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
      const { ours, peer, bare } = await timeSideBySide(40, {
        ours: bash({ workspace, write }),
        bare: () => run('bwrap', ['--unshare-all', '--ro-bind', '/', '/', 'bash', '-c', COMMAND]),
        async peer() {
          await run('sh', ['-c', await SandboxManager.wrapWithSandbox(COMMAND)]);
          SandboxManager.cleanupAfterCommand();
        },
      });
      await SandboxManager.reset();
      const row = {
        case: `Bash, ${write ? 'writing' : 'read-only'}, 50 files`,
        door: 'tool',
        unit: 'ms',
        ours,
      } as const;
      yield { ...row, beside: { name: 'sandbox-runtime', value: peer }, atMost: 0.5 };
      yield { ...row, beside: { name: 'bubblewrap with one mount, which hides nothing', value: bare } };
    }
  } finally {
    process.chdir(started);
  }
}

/** What hiding adds to a call, beside one listing of the tree by the ripgrep on `PATH`. */
async function* costOfHiding(workspace: string, small: string, size: string): AsyncIterable<Row> {
  const withRules = (rules: string, more: Partial<BashToolOptions> = {}): (() => Promise<void>) => {
    const options = { workspace, ...more };
    return bash({ ...options, aiIgnorePolicy: compileAiIgnorePolicy(rules, options) });
  };
  let edits = 0;
  const times = await timeSideBySide(9, {
    smallTree: withRules('', { workspace: small }),
    noRules: withRules(''),
    smallTreeWriting: withRules('', { workspace: small, write: true }),
    noRulesWriting: withRules('', { write: true }),
    hiding: bash({ workspace }),
    scattered: withRules('file-*00.*', { exposeGitObjects: true }),
    newRules: () => withRules(`secrets/\n*.pem\n.env*\n*.${edits++}`)(),
    listing: () => run('rg', ['--files', '--hidden', '--glob=!.git', workspace], { maxBuffer: 1e9 }),
  });
  const row = { door: 'tool', unit: 'ms' } as const;
  const onSmall = 'the same call on 50 files';
  yield {
    ...row,
    case: `Bash, no .aiignore, ${size}`,
    ours: times.noRules,
    beside: { name: onSmall, value: times.smallTree },
    atMost: 1.2,
  };
  yield {
    ...row,
    case: `Bash, writing, no .aiignore, ${size}`,
    ours: times.noRulesWriting,
    beside: { name: onSmall, value: times.smallTreeWriting },
    atMost: 1.2,
  };
  const beside = { name: 'one ripgrep listing', value: times.listing };
  for (const [name, time] of [
    ['Hiding ignored paths', times.hiding],
    ['Hiding one file in a hundred', times.scattered],
    ['Hiding, first call under new rules', times.newRules],
  ] as const) {
    yield { ...row, case: `${name}, ${size}`, ours: Math.max(0, time - times.noRules), beside, atMost: 1 };
  }
}

export default async function* shell(context: SuiteContext): AsyncIterable<Row> {
  const small = repository(context, 50);
  yield* besideSandboxRuntime(small);
  for (const count of context.quick ? [3000] : [3000, 30_000]) {
    yield* costOfHiding(repository(context, count), small, `${count.toLocaleString('en')} files`);
  }
}
