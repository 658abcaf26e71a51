import { Jail } from '../jail/jail.ts';
import type { JailOptions } from '../jail/options.ts';
import type { BubblewrapRequest } from './bubblewrap/request.ts';
import type { SessionConfinement } from './confine.ts';
import { commandEnvironment } from './environment.ts';
import { noSandbox } from './no-sandbox.ts';
import type { CommandOutcome } from './outcome.ts';
import { Queue } from './process/queue.ts';
import { type Launch, type ProcessControl, runProcess } from './process/run-process.ts';
import { findShellRoots } from './reach/roots.ts';
import type { ShellSandbox } from './sandbox.ts';
import type { ShellSession } from './session.ts';
import { type ShellOptions, usesBubblewrap } from './shell-options.ts';

/** Commands beyond this many in the whole process wait for their turn. Each one holds a few file descriptors. */
const processQueue = new Queue(64);

/** Runs commands with no more reach than the file tools have. `Bash` and `executeScript` share it. */
export class CommandRunner {
  readonly jail: Jail;
  readonly #confinement: SessionConfinement;

  constructor(options: JailOptions & ShellOptions, session: ShellSession) {
    this.jail = new Jail({ ...options, ...session.jailOptions });
    this.#confinement = {
      jail: this.jail,
      options,
      session,
      scratch: session.scratch,
      shellRoots: findShellRoots(this.jail, options),
      run: (request, control) => runProcess(() => inSandbox(request, options, session), control),
    };
  }

  /** Runs a command when its turn has come. Its time limit counts from then. */
  run(command: string[], cwd: string, control: ProcessControl): Promise<CommandOutcome> {
    const { session } = this.#confinement;
    return session.track(async (signal) => {
      signal.throwIfAborted();
      using places = new DisposableStack();
      for (const queue of control.onBackground ? [] : [session.queue, processQueue])
        places.use(await queue.enter(signal));
      return await this.#start(command, cwd, { ...control, signal });
    }, control.signal);
  }

  async #start(command: string[], cwd: string, control: ProcessControl): Promise<CommandOutcome> {
    if (this.#confinement.options.sandbox !== 'none') {
      // The sandbox's code loads with the first command.
      return (await import('./confine.ts')).runConfined({ command, cwd }, this.#confinement, control);
    }
    const { options, scratch } = this.#confinement;
    const env = commandEnvironment(options, { home: this.jail.userDirectory, tmp: scratch.open([]).tmp.real });
    const end = await runProcess(() => ({ command, cwd, env }), control);
    return { ...end, ignored: [], gitLeaks: [], gitRefusals: [], undone: [] };
  }
}

async function inSandbox(request: BubblewrapRequest, options: ShellOptions, { holder }: ShellSession): Promise<Launch> {
  if (usesBubblewrap(options)) return (await import('./bubblewrap/bubblewrap.ts')).inBubblewrap(request, holder);
  const sandbox = typeof options.sandbox === 'object' ? options.sandbox : await platformSandbox();
  const sandboxed = await sandbox.wrap(request);
  const { command, env = request.env, stdio } = sandboxed;
  return {
    command,
    cwd: request.cwd,
    env,
    stdio,
    onSpawn: (child) => sandboxed.onSpawn?.(child),
    cleanUp: () => sandboxed.cleanUp?.(),
  };
}

async function platformSandbox(): Promise<ShellSandbox> {
  if (process.platform === 'darwin') return (await import('./sandbox-runtime/sandbox-runtime.ts')).sandboxRuntime;
  throw noSandbox(
    `there is none for ${process.platform}. Run under WSL 2 with bubblewrap, or give a sandbox of your own`,
  );
}
