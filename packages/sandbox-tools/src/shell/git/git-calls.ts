// The host's side of the shim (shim.ts). The shim leaves each git call in a shared folder, the mailbox, and this file answers
// it. The command can write anything in that folder, so no link there is followed.
import {
  closeSync,
  constants,
  existsSync,
  type FSWatcher,
  fstatSync,
  openSync,
  readFileSync,
  watch,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { firstBytes } from '@skillbelt/policy/internal/limits';
import { NoOverlay, Refusal } from './refusal.ts';
import type { GitCall } from './run-on-view.ts';
import { READ_WORK_TREE } from './shim.ts';
import { type GitContext, transact } from './transaction.ts';

/** More than the arguments and variables that Linux passes to a program. */
const MAX_REQUEST_BYTES = 8 * 1024 * 1024;
/** What a pipe takes in one write. */
const MAX_ANSWER_BYTES = 4000;
const NO_LINK_NO_WAIT = constants.O_NOFOLLOW | constants.O_NONBLOCK;

/** Answers the git calls of one shell command. */
export class GitCalls implements AsyncDisposable {
  /** The message of each call that was refused. */
  readonly refusals: string[] = [];
  readonly #context: GitContext;
  readonly #ended = new AbortController();
  readonly #answers = new Map<string, Promise<unknown>>();
  readonly #watcher: FSWatcher;

  constructor(mailbox: string, context: GitContext) {
    this.#context = context;
    this.#watcher = watch(mailbox, { persistent: false }, (_, name) => {
      const [, id] = /^([\d-]+)\.ready$/.exec(name ?? '') ?? [];
      // An answer fails only if the shim has ended, and then there is nobody to tell.
      if (id) this.#answers.getOrInsertComputed(id, () => this.#answer(join(mailbox, id)).catch(() => undefined));
    }).on('error', () => this.#watcher.close());
  }

  /** Stops the calls that still run. They change nothing. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.#watcher.close();
    this.#ended.abort();
    await Promise.all(this.#answers.values());
  }

  async #answer(call: string): Promise<void> {
    // Opening the pipe fails once no shim is waiting at its other end.
    const tell = (answer: string): void => {
      using stack = new DisposableStack();
      const fd = stack.adopt(openSync(`${call}.answer`, constants.O_WRONLY | NO_LINK_NO_WAIT), closeSync);
      if (fstatSync(fd).isFIFO() && answer) writeSync(fd, `${firstBytes(answer, MAX_ANSWER_BYTES)}\0`);
    };
    let name = 'git';
    try {
      using stack = new DisposableStack();
      const open = (path: string): number =>
        stack.adopt(openSync(path, constants.O_RDONLY | NO_LINK_NO_WAIT), closeSync);
      const request = readRequest(open(`${call}.request`));
      name = `git ${request.subcommand}`;
      const stdin = existsSync(`${call}.in`) ? requireFile(open(`${call}.in`)) : undefined;
      const result = await transact(
        { ...request, stdin, signal: this.#ended.signal, requireCallerAlive: () => tell('') },
        this.#context,
      );
      tell(`${result.exitCode} ${deliver(call, result)}`);
    } catch (error) {
      const cause = error instanceof Refusal ? `it would ${error.message}` : errorMessage(error).replace(/\.$/, '');
      const message = `${name} changed nothing: ${cause}.`;
      if (!(error instanceof NoOverlay) && !this.#ended.signal.aborted) this.refusals.push(message);
      tell(`${error instanceof NoOverlay ? 'direct' : 128} ${message}`);
    }
  }
}

function readRequest(fd: number): Omit<GitCall, 'signal' | 'requireCallerAlive'> {
  const [cwd = '', subcommand = '', streams, count, ...rest] = readFileSync(
    requireFile(fd, MAX_REQUEST_BYTES),
    'utf8',
  ).split('\0');
  const variables = rest.slice(Number(count)).flatMap((entry) => {
    const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(entry) ?? [];
    return name ? [[name, value] as const] : [];
  });
  const args = rest.slice(0, Number(count));
  const onlyReads = READ_WORK_TREE.includes(subcommand);
  return { cwd, subcommand, args, env: Object.fromEntries(variables), onlyReads, mergesStreams: streams === 'merged' };
}

function requireFile(fd: number, maxBytes = Number.POSITIVE_INFINITY): number {
  const stats = fstatSync(fd);
  if (stats.isFile() && stats.size <= maxBytes) return fd;
  throw new Error('the call could not be read');
}

/** Writes git's output to the files that the shim prints. If that fails, it returns a message for the model. */
function deliver(call: string, { out, err }: Record<'out' | 'err', Buffer>): string {
  try {
    if (out.length > 0) writeFileSync(`${call}.out`, out, { flag: 'wx' });
    if (err.length > 0) writeFileSync(`${call}.err`, err, { flag: 'wx' });
    return '';
  } catch (error) {
    return `git has finished, but its output is lost: ${errorMessage(error)}`;
  }
}
