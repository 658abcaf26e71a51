import { SkillbeltError } from '@skillbelt/policy';
import { ambiguousCommand } from '../../catalog/user-requests.ts';
import type { SkillsAgentOptions } from '../../config/agent-options.ts';
import type { AgentEvent } from '../../config/events.ts';
import { type ChatAgent, createSkillsAgent } from '../../construct/skills-agent.ts';
import { isComplete } from '../../loop/loop-result.ts';
import type { AgentFlags } from '../flags.ts';
import { pluginServers } from '../plugin-servers.ts';
import { noteWhatIsMissing } from '../read-catalog.ts';
import { note, print } from '../terminal.ts';
import { toolboxOptions } from '../toolbox-options.ts';
import { chooseModel } from './choose-model.ts';
import { describeFailure } from './describe-failure.ts';
import { EventPrinter } from './print-event.ts';
import { chatFolder } from './saved-chats.ts';

const EXIT_INTERRUPTED = 130;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** An agent at a terminal, for `run` and `chat`. */
export interface Session extends AsyncDisposable {
  agent: ChatAgent;
  /** Runs and prints one turn, and returns its exit code. */
  turn(message: string): Promise<number>;
}

export async function openSession(
  flags: AgentFlags,
  kept: Pick<SkillsAgentOptions, 'conversationStore' | 'defaultConversationId'> = {},
): Promise<Session> {
  // The SDK would print a provider's warnings directly, without escaping their control characters.
  globalThis.AI_SDK_LOG_WARNINGS = false;
  let stop = new AbortController();
  const interactive = process.stdin.isTTY && process.stderr.isTTY;
  const prompts = interactive ? (await import('./prompts.ts')).terminalPrompts(() => stop, flags) : {};
  const options = toolboxOptions(flags);
  const {
    system = 'You are a capable assistant at a command line.',
    instructionDiscovery,
    mcpServers,
  } = flags.configured.session;
  const agent = createSkillsAgent({
    ...options,
    instructionDiscovery,
    mcpServers: { ...mcpServers, ...pluginServers(flags) },
    ...kept,
    // With no terminal, nobody could answer.
    approveTool: () => false,
    ...prompts,
    chatModel: await chooseModel(flags),
    system: `${system} Relative paths start from the workspace, ${flags.workspace}.`,
    contextSize: flags.contextSize ?? options.contextSize,
    maxSteps: flags.maxSteps,
    task: options.task ?? true,
    // A person may leave a chat open for hours, with a server running in it.
    idleTimeout: Number.POSITIVE_INFINITY,
    protectedPaths: [...(options.protectedPaths ?? []), chatFolder()],
  });
  noteWhatIsMissing(agent.getState(), flags);

  async function turn(message: string): Promise<number> {
    stop = new AbortController();
    const interrupt = (signal: NodeJS.Signals): void => stop.abort(signal);
    for (const signal of STOP_SIGNALS) process.once(signal, interrupt);
    try {
      const meanings = ambiguousCommand(message, agent.getState().skills).join(' or ');
      if (meanings) throw new SkillbeltError('skill-ambiguous', `Several plugins have that command. Type ${meanings}.`);
      return await printTurn(agent, message, stop.signal, flags);
    } catch (error) {
      const cause = stop.signal.aborted ? 'Stopped.' : describeFailure(error);
      if (flags.json) print(JSON.stringify({ error: cause }));
      note(stop.signal.aborted ? cause : `skillbelt: ${cause}`, 'red');
      return stop.signal.aborted ? EXIT_INTERRUPTED : 1;
    } finally {
      for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
      // Only Ctrl-C leaves a chat running. Any other signal ends the process once the turn's processes have stopped.
      const { reason } = stop.signal;
      if (reason === 'SIGTERM' || reason === 'SIGHUP') process.kill(process.pid, reason);
    }
  }
  return { agent, turn, [Symbol.asyncDispose]: agent[Symbol.asyncDispose] };
}

async function printTurn(
  agent: ChatAgent,
  message: string,
  signal: AbortSignal,
  { json }: AgentFlags,
): Promise<number> {
  const printer = new EventPrinter();
  const events: AgentEvent[] = [];
  const onEvent = (event: AgentEvent): unknown =>
    json ? event.type !== 'text' && events.push(event) : printer.print(event);
  try {
    for await (const event of agent.stream(message, { signal, onEvent })) {
      if (event.type !== 'finish') continue;
      const { type: _, ...result } = event;
      printer.endLine();
      if (json) print(JSON.stringify({ ...result, events }));
      if (isComplete(result.finishReason)) return 0;
      note(
        result.finishReason === 'step-limit'
          ? 'Stopped at the step limit. Raise it with --max-steps.'
          : `The model stopped early: ${result.finishReason}.`,
        'yellow',
      );
    }
    return 1;
  } finally {
    printer.endLine();
  }
}
