import type { AgentFlags } from '../flags.ts';
import { readMessages } from '../session/read-messages.ts';
import { openSession } from '../session/session.ts';
import { counted, note, oneLine, reportFailure } from '../terminal.ts';

const HELP = '/NAME runs a skill, /skills lists them, /clear starts again, /exit leaves. Ctrl-C stops a turn.';

export async function chat(flags: AgentFlags): Promise<void> {
  const { agent, turn } = await openSession(flags);
  const invocable = () => agent.getState().skills.filter(({ userInvocable }) => userInvocable);
  const commands: Record<string, () => unknown> = {
    '/help': () => note(HELP),
    '/clear': () => agent.endConversation(),
    '/skills': () => {
      agent.refreshCatalog();
      const lines = invocable().map(
        ({ name, argumentHint = '', description }) => `/${name} ${argumentHint} ${description}`,
      );
      note(lines.map((line) => oneLine(line, process.stderr.columns || undefined)).join('\n') || 'No skills.');
    },
  };
  const completions = (): string[] => [...Object.keys(commands), '/exit', ...invocable().map(({ name }) => `/${name}`)];

  note(`${counted(agent.getState().skills.length, 'skill')}. ${HELP}`);
  for await (const message of readMessages(completions)) {
    if (message === '/exit') return;
    try {
      if (Object.hasOwn(commands, message)) await commands[message]?.();
      else if (/^\/[\w-]+$/.test(message) && !completions().includes(message)) note(`There is no ${message}. ${HELP}`);
      else {
        const code = await turn(message);
        // A script that pipes its messages in must learn of a failure; a person has seen it.
        if (code && !process.stdin.isTTY) process.exitCode = code;
      }
    } catch (error) {
      reportFailure(error);
    }
  }
}
