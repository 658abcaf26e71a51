import type { CatalogSkill } from '@skillbelt/discovery';
import { nearNames } from '@skillbelt/policy/internal/errors';
import type { Command } from 'commander';
import { ambiguousCommand, commandName, commandNames } from '../../catalog/user-requests.ts';
import { type AgentFlags, withAgentFlags } from '../flags.ts';
import { readMessages } from '../session/read-messages.ts';
import { openSavedChat } from '../session/saved-chats.ts';
import { openSession } from '../session/session.ts';
import { counted, note, oneLine, reportFailure } from '../terminal.ts';

const HELP = '/NAME runs a skill, /skills lists them, /clear starts again, /exit leaves. Ctrl-C stops a turn.';

export function define(command: Command): void {
  withAgentFlags(command)
    .option('--resume [id]', "go on with this workspace's last chat, or the one with this id")
    .action(chat);
}

async function chat(flags: AgentFlags & { resume?: string | true }): Promise<void> {
  using saved = await openSavedChat(flags.workspace, flags.resume);
  await using session = await openSession(flags, saved.options);
  const { agent, turn } = session;
  const invocable = (): CatalogSkill[] => agent.getState().skills.filter(({ userInvocable }) => userInvocable);
  const commands: Record<string, () => unknown> = {
    '/help': () => note(HELP),
    '/clear': () => agent.endConversation(),
    '/skills': () => {
      agent.refreshCatalog();
      const lines = invocable().map(
        (skill) => `/${commandName(skill)} ${skill.argumentHint ?? ''} ${skill.description}`,
      );
      note(lines.map((line) => oneLine(line, process.stderr.columns || undefined)).join('\n') || 'No skills.');
    },
  };
  const completions = (): string[] => [
    ...Object.keys(commands),
    '/exit',
    ...new Set(
      invocable()
        .flatMap(commandNames)
        .map((name) => `/${name}`),
    ),
  ];

  note(`${counted(agent.getState().skills.length, 'skill')}. ${HELP}`);
  for await (const message of readMessages(completions)) {
    if (message === '/exit') return;
    const typoNote =
      ambiguousCommand(message, invocable()).length > 0 ? undefined : mistypedCommand(message, completions);
    try {
      if (Object.hasOwn(commands, message)) await commands[message]?.();
      else if (typoNote) note(typoNote);
      else {
        saved.makeLatest();
        const code = await turn(message);
        // A script that pipes its messages in must learn of a failure; a person has seen it.
        if (code && !process.stdin.isTTY) process.exitCode = code;
      }
    } catch (error) {
      reportFailure(error);
    }
  }
}

/**
 * The message for an unknown command. A sentence that merely starts with a path, such as "/tmp is full", is not a
 * command.
 */
function mistypedCommand(message: string, completions: () => string[]): string | undefined {
  const [typed] = /^\/[\w-]+(?::[\w-]+)*(?=\s|$)/.exec(message) ?? [];
  if (!typed) return undefined;
  const known = completions();
  if (known.includes(typed.toLowerCase())) return undefined;
  const near = nearNames(typed, known);
  if (near.length > 0) return `There is no ${typed}. Did you mean ${near.join(' or ')}?`;
  return typed === message ? `There is no ${typed}. ${HELP}` : undefined;
}
