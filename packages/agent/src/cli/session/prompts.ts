import { confirm, isCancel, multiselect, select, text } from '@clack/prompts';
import type { UserAnswer, UserQuestion } from '@skillbelt/sandbox-tools';
import type { SkillsToolboxOptions } from '../../config/toolbox-options.ts';
import type { AgentFlags } from '../flags.ts';
import { oneLine, printable } from '../terminal.ts';

const OTHER = '';
const QUIET_MS = 300;
const CTRL_C = '\u0003';

interface Terminal {
  output: NodeJS.WriteStream;
  signal: AbortSignal;
}

/** The handlers that ask the user. `turn` returns what stops the current turn. */
export function terminalPrompts(
  turn: () => AbortController,
  { yes }: AgentFlags,
): Pick<SkillsToolboxOptions, 'confirmShell' | 'approveTool' | 'askUser'> {
  let queue: Promise<unknown> = Promise.resolve();

  /** One prompt at a time, since the calls of a step run together. Ctrl-C in a prompt stops the turn. */
  function ask<Answer>(prompt: (terminal: Terminal) => Promise<Answer | symbol>): Promise<Answer | undefined> {
    const stop = turn();
    const answer = queue.then(async () => {
      await discardTypeahead(stop);
      if (stop.signal.aborted) return undefined;
      const given = await prompt({ output: process.stderr, signal: stop.signal });
      if (!isCancel(given)) return given as Answer;
      stop.abort();
      return undefined;
    });
    queue = Promise.allSettled([answer]);
    return answer;
  }

  // The whole text is shown, uncut: what the user does not see, they have not approved.
  const approve = async (message: string): Promise<boolean> =>
    (await ask((terminal) => confirm({ ...terminal, message: printable(message), initialValue: false }))) === true;

  return {
    confirmShell: yes ? undefined : (command) => approve(`Run this command?\n${command}`),
    approveTool: ({ tool, input, skills, isOutsideSkills }) => {
      const why = isOutsideSkills
        ? `is outside the allowed-tools of ${skills.join(', ') || 'this subagent'}`
        : 'needs approval';
      return approve(`${tool} ${why}. Allow this call?\n${JSON.stringify(input)}`);
    },
    askUser: (questions) =>
      Promise.all(questions.map((question) => ask((terminal) => askQuestion(question, terminal)))),
  };
}

/** Drops keys until the user pauses, so that a "y" meant for the next message approves nothing. */
function discardTypeahead(stop: AbortController): Promise<void> {
  const { stdin } = process;
  return new Promise((resolve) => {
    const quiet = setTimeout(() => {
      stdin.off('data', onKeys).setRawMode(false).pause();
      resolve();
    }, QUIET_MS);
    const onKeys = (keys: Buffer | string): unknown => (keys.includes(CTRL_C) ? stop.abort() : quiet.refresh());
    stdin.setRawMode(true).on('data', onKeys).resume();
  });
}

async function askQuestion(
  { question, options = [], multiSelect }: UserQuestion,
  terminal: Terminal,
): Promise<UserAnswer | symbol> {
  const prompt = { ...terminal, message: printable(question) };
  if (options.length === 0) return text(prompt);
  const choices = options.map(({ label, description }) => ({
    value: label,
    label: printable(oneLine(label)),
    hint: description && printable(oneLine(description)),
  }));
  if (multiSelect) return multiselect({ ...prompt, options: choices, required: false });
  const choice = await select({ ...prompt, options: [...choices, { value: OTHER, label: 'Something else' }] });
  return choice === OTHER ? text(prompt) : choice;
}
