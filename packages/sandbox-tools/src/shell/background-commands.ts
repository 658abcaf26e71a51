import { SkillbeltError } from '@skillbelt/policy';
import type { ToolResult } from '../tool.ts';
import type { CommandOutcome } from './outcome.ts';
import { CommandOutput } from './process/command-output.ts';
import type { ProcessControl } from './process/run-process.ts';

const MAX_RUNNING = 16;
/** Past this many, the oldest command that has ended is forgotten. */
const MAX_KEPT = 100;

/** Turns a command's output into a tool result. `outcome` is missing while the command runs. */
export type Report = (output: CommandOutput, outcome: CommandOutcome | undefined) => ToolResult;

interface Entry {
  /** What has not been shown yet. */
  output: CommandOutput;
  report: Report;
  stop: AbortController;
  ended: Promise<unknown>;
  end?: PromiseSettledResult<CommandOutcome>;
}

/** The background commands of one conversation, by id. */
export class BackgroundCommands {
  readonly #entries = new Map<string, Entry>();
  #count = 0;

  /** Starts a command, and returns its id once it runs. */
  async start(run: (control: ProcessControl) => Promise<CommandOutcome>, report: Report): Promise<string> {
    const running = [...this.#entries].filter(([, { end }]) => !end).map(([id]) => id);
    if (running.length >= MAX_RUNNING) {
      const message = `${MAX_RUNNING} background commands are running already: ${running.join(', ')}. Stop one with KillShell first.`;
      throw new SkillbeltError('too-many-background-commands', message);
    }
    const forgotten = this.#entries.size >= MAX_KEPT && this.#entries.keys().find((id) => !running.includes(id));
    if (forgotten) this.#entries.delete(forgotten);

    const id = `bash_${++this.#count}`;
    const started = Promise.withResolvers<void>();
    const stop = new AbortController();
    const outcome = run({
      onStdout: (chunk) => entry.output.add(chunk),
      signal: stop.signal,
      onBackground: started.resolve,
    });
    const ended = Promise.allSettled([outcome]).then(([end]) => Object.assign(entry, { end }));
    const entry: Entry = { output: new CommandOutput(), report, stop, ended };
    this.#entries.set(id, entry);
    await Promise.race([started.promise, outcome]);
    return id;
  }

  /** Returns what a command has printed since the last call, and whether it is still running. */
  read(id: string): ToolResult {
    const entry = this.#require(id);
    const { output, end } = entry;
    if (end?.status === 'rejected') throw end.reason;
    entry.output = new CommandOutput();
    const result = entry.report(output, end?.value);
    const status = !end ? 'running' : entry.stop.signal.aborted && end.value.killedBy ? 'killed' : 'ended';
    const state = { running: 'is still running', killed: 'was killed', ended: 'has ended' }[status];
    const isError = result.isError && status !== 'killed';
    return { content: `${result.content}\n\n[${id} ${state}.]`, isError, details: { ...result.details, id, status } };
  }

  /** Stops a command and all its processes, and returns the rest of its output. */
  async kill(id: string): Promise<ToolResult> {
    const { stop, ended } = this.#require(id);
    stop.abort();
    await ended;
    return { ...this.read(id), isError: false };
  }

  #require(id: string): Entry {
    const entry = this.#entries.get(id);
    if (entry) return entry;
    const known =
      this.#entries.size > 0 ? `Use one of: ${[...this.#entries.keys()].join(', ')}.` : 'None has been started.';
    throw new SkillbeltError('shell-not-found', `There is no background command ${JSON.stringify(id)}. ${known}`);
  }
}
