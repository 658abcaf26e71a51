// Setting a sandbox up takes several times as long as a short command. So while one command runs, the sandbox for the next
// is set up and waits. It is used only if that command may reach exactly the same, down to each mounted file.
import { lstatSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE_MS } from '../host-programs.ts';
import { hostFolder } from '../process/host-folder.ts';
import { type ProcessControl, type ProcessEnd, startProcess } from '../process/run-process.ts';
import { removeTree } from '../remove-tree.ts';
import { inBubblewrap } from './bubblewrap.ts';
import type { ConversationHolder } from './holder.ts';
import { MAILBOX, type SandboxSetup } from './request.ts';

/** The most sandboxes that wait, in all conversations. */
const MAX_WAITING = 8;
/** A sandbox with more mounts than this is not set up ahead, since that work is wasted whenever the sandbox goes unused. */
const MAX_MOUNTS = 200;

/** A sandbox that is set up, and waits for its one command. */
export interface ReadySandbox extends AsyncDisposable {
  /** A folder of the host's that the command can write, at `MAILBOX`. */
  mailbox: string;
  hasEnded(): boolean;
  run(command: string[], control: ProcessControl): Promise<ProcessEnd>;
}

interface Waiting {
  key: string;
  sandbox: Promise<ReadySandbox | undefined>;
  expiry: NodeJS.Timeout;
}

const waiting = new Map<ConversationHolder, Waiting>();

/** The sandbox for a conversation's next command. `splitsStreams` says that its two streams are to stay apart. */
export async function takeSandbox(
  holder: ConversationHolder,
  request: SandboxSetup,
  splitsStreams: boolean,
): Promise<ReadySandbox> {
  const key = keyOf(request);
  const spare = waiting.get(holder)?.key === key && !splitsStreams ? forget(holder) : undefined;
  void dropWaiting(holder);
  const ready = await spare;
  if (ready?.hasEnded()) await ready[Symbol.asyncDispose]();
  const sandbox = ready && !ready.hasEnded() ? ready : await setUp(holder, request, splitsStreams);
  // Starting the next one takes the host a moment, which this command should not wait for. A script has no next one.
  const isWorthIt = request.hidden.length + request.readOnly.length <= MAX_MOUNTS && !splitsStreams;
  if (isWorthIt) setImmediate(standBy, holder, request, key).unref();
  return sandbox;
}

function standBy(holder: ConversationHolder, request: SandboxSetup, key: string): void {
  if (waiting.has(holder) || holder.hasEnded) return;
  holder.onEnd = () => dropWaiting(holder);
  for (const oldest of waiting.keys().take(Math.max(0, waiting.size + 1 - MAX_WAITING))) void dropWaiting(oldest);
  // Whatever keeps it from starting will be reported by the command that needs it.
  const sandbox = setUp(holder, request, false).catch(() => undefined);
  waiting.set(holder, { key, sandbox, expiry: setTimeout(dropWaiting, 2 * CACHE_MS, holder).unref() });
}

function forget(holder: ConversationHolder): Waiting['sandbox'] | undefined {
  const entry = waiting.get(holder);
  waiting.delete(holder);
  clearTimeout(entry?.expiry);
  return entry?.sandbox;
}

async function dropWaiting(holder: ConversationHolder): Promise<void> {
  await Promise.allSettled([forget(holder)?.then((sandbox) => sandbox?.[Symbol.asyncDispose]())]);
}

/** A file that is replaced loses its mount, so the key holds each mounted path's inode and birth time. */
function keyOf(request: SandboxSetup): string {
  const { readable, writable, readOnly, hidden, scratch, files = new Map(), pinned = [] } = request;
  const paths = [
    ...readable,
    ...writable,
    ...readOnly,
    ...pinned,
    ...hidden.map(({ path }) => path),
    ...files.keys(),
    scratch.tmp,
  ];
  const identities = paths.map((path) => {
    const stats = lstatSync(path, { bigint: true, throwIfNoEntry: false });
    return `${stats?.ino}:${stats?.birthtimeNs || stats?.ctimeNs}`;
  });
  return JSON.stringify([request, identities], (_, value) => (value instanceof Map ? [...value] : value));
}

async function setUp(holder: ConversationHolder, request: SandboxSetup, splitsStreams: boolean): Promise<ReadySandbox> {
  await using stack = new AsyncDisposableStack();
  const mailbox = stack.adopt(mkdtempSync(join(hostFolder(), 'mailbox-')), removeTree);
  const binds = new Map(request.binds).set(MAILBOX, { source: mailbox, access: 'write' });
  const started = stack.use(
    await startProcess(() => inBubblewrap({ ...request, binds, command: [] }, holder), {
      stdin: 'pipe',
      splitsStreams,
    }),
  );
  const owned = stack.move();
  return {
    mailbox,
    hasEnded: started.hasEnded,
    run(command, control) {
      control.signal?.throwIfAborted();
      started.input?.end(`${command.join('\0')}\0.\0`);
      return started.finish(control);
    },
    [Symbol.asyncDispose]: () => owned.disposeAsync(),
  };
}
