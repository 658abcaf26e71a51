import { SkillbeltError } from '@skillbelt/policy';
import type { EarlierRuleFiles } from '@skillbelt/policy/internal/aiignore';
import type { JailOptions } from '../jail/options.ts';
import { BackgroundCommands } from './background-commands.ts';
import { ConversationHolder } from './bubblewrap/holder.ts';
import { Queue } from './process/queue.ts';
import { Scratch } from './scratch/scratch.ts';
import { type ShellOptions, usesBubblewrap } from './shell-options.ts';

/** Commands beyond this many in one conversation wait for their turn. Background commands do not count. */
const MAX_COMMANDS = 16;

/** What the commands of one conversation share, and those of its subagents. Disposing of it ends them all. */
export class ShellSession implements AsyncDisposable {
  readonly scratch: Scratch;
  readonly holder = new ConversationHolder();
  readonly queue = new Queue(MAX_COMMANDS);
  /** What the ignore files held before each time that git changed them. Those rules still bind the conversation. */
  earlierRuleFiles: readonly EarlierRuleFiles[] = [];
  /** The set-up of the scratch area's home folder, which the first command starts. */
  homeSetup: { home: string; done: Promise<void> } | undefined;
  readonly background = new BackgroundCommands();
  readonly #ended = new AbortController();
  readonly #running = new Set<Promise<unknown>>();

  constructor(options: ShellOptions) {
    this.scratch = new Scratch(usesBubblewrap(options));
  }

  /** The options that let each tool of the conversation reach its scratch area, and obey its earlier rules. */
  get jailOptions(): Pick<JailOptions, 'scratch' | 'earlierRuleFiles'> {
    return { scratch: this.scratch, earlierRuleFiles: () => this.earlierRuleFiles };
  }

  /** Runs a command with a signal that also aborts when the conversation ends. Ending the conversation waits for the command. */
  track<Result>(run: (signal: AbortSignal) => Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
    const running = run(AbortSignal.any([this.#ended.signal, signal ?? []].flat()));
    this.#running.add(running);
    return running.finally(() => this.#running.delete(running));
  }

  /** Keeps the rules that these ignore files held until now. A state lists only how it differs from the disk, so the older states get these texts too. */
  keepRules(texts: EarlierRuleFiles): void {
    const states = [...this.earlierRuleFiles, new Map()].map((state) => new Map([...texts, ...state]));
    this.earlierRuleFiles = [...new Map(states.map((state) => [JSON.stringify([...state].sort()), state])).values()];
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#ended.abort(new SkillbeltError('conversation-ended', 'This conversation has ended. Start a new one.'));
    await Promise.allSettled(this.#running);
    await this.holder[Symbol.asyncDispose]();
    this.scratch[Symbol.dispose]();
  }
}
