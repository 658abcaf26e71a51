import type { AgentEvent } from '../../config/events.ts';
import { note, oneLine, write } from '../terminal.ts';

const LINE_WIDTH = 160;
const MAIN_INPUTS = ['command', 'skill', 'pattern', 'file_path', 'path', 'url', 'query', 'description', 'prompt'];

/** A call in short: `Read src/a.ts`. */
function summary(name: string, input: unknown): string {
  const main = MAIN_INPUTS.map((key) => Object(input)[key]).find((value) => typeof value === 'string');
  return `${name} ${main ?? JSON.stringify(input)}`;
}

/** Prints a turn as it happens: the answer on stdout, and on stderr a line for each call and each failure. */
export class EventPrinter {
  #midLine = false;

  print(event: AgentEvent): void {
    if (event.type === 'text' && !event.subagent) {
      write(process.stdout, [[event.text]]);
      this.#midLine = !event.text.endsWith('\n');
    }
    if (event.type === 'tool-call') this.#aside(event, `→ ${summary(event.name, event.input)}`, 'dim');
    if (event.type === 'tool-result' && event.isError)
      this.#aside(event, `✗ ${event.name}: ${event.content}`, 'yellow');
    if (event.type === 'skill' && event.by !== 'model') this.#aside(event, `→ Skill ${event.name}`, 'dim');
  }

  endLine(): void {
    if (this.#midLine) write(process.stdout, [['\n']]);
    this.#midLine = false;
  }

  #aside({ subagent }: AgentEvent, text: string, style: 'dim' | 'yellow'): void {
    this.endLine();
    note(oneLine(subagent ? `[${subagent}] ${text}` : text, LINE_WIDTH), style);
  }
}
