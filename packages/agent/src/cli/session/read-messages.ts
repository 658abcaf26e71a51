import { createInterface } from 'node:readline';
import { printable } from '../terminal.ts';

/** The user's messages: a line each from a pipe, or typed with history and completion. */
export async function* readMessages(completions: () => string[]): AsyncGenerator<string> {
  for await (const line of process.stdin.isTTY ? typedLines(completions) : createInterface({ input: process.stdin })) {
    if (line.trim()) yield line.trim();
  }
}

async function* typedLines(completions: () => string[]): AsyncGenerator<string> {
  const history: string[] = [];
  for (let line = await ask(history, completions); line !== undefined; line = await ask(history, completions))
    yield line;
}

/** Holds the terminal only while it asks, so that during a turn Ctrl-C is a signal and prompts can read keys. */
function ask(history: string[], completions: () => string[]): Promise<string | undefined> {
  const completer = (typed: string): [string[], string] => [
    typed.startsWith('/')
      ? completions()
          .filter((name) => name.startsWith(typed))
          .map(printable)
      : [],
    typed,
  ];
  const reader = createInterface({ input: process.stdin, output: process.stderr, prompt: '\n> ', history, completer });
  const lines: string[] = [];
  reader.on('line', (line) => {
    lines.push(line);
    // Pasted lines arrive together and are one message. A paste that ends in mid-line waits for Enter.
    setImmediate(() => reader.line === '' && reader.close());
  });
  reader.on('SIGINT', () => {
    lines.splice(0, lines.length, ...(reader.line ? [''] : []));
    process.stderr.write('\n');
    reader.close();
  });
  reader.prompt();
  return new Promise((resolve) => reader.once('close', () => resolve(lines.length > 0 ? lines.join('\n') : undefined)));
}
