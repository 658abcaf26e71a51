import { evaluateToolCall } from '@skillbelt/policy';
import type { Diagnostic } from '@skillbelt/skill-format';
import { fillPlaceholders, quote } from '@skillbelt/skill-format/internal';
import { type Command, forEachChild, parse, type SyntaxNode } from 'unbash';
import { codeBlocks, SHELL_LANGUAGE, withoutPrompts } from '../../scan/code-blocks.ts';
import { type SkillText, warnings } from './skill-text.ts';

const MAX_COMMANDS = 1000;
const MAX_BLOCK_LENGTH = 65_536;
/** These only hold an example together, so a report about one would hide the command that matters. */
const BUILT_IN = /^(?:cd|echo|printf|export|set|source|exit|read|local|return|true|false|test)$/;
/** A program's name or path. A slash command, a placeholder and a capitalised word of prose are none. */
const PROGRAM = /^(?!\/[\w:-]+$)[a-z./~][\w./+-]*$/;
/** A heading or a lead-in that says the example is for the user, or shows what not to do. */
const NOT_FOR_THE_MODEL = /\b(?:never|don't|do not|avoid|wrong|bad)\b|\b(?:ask|tell|instruct) the user|❌/i;

/** A warning for the first command in a skill's shell examples that its `allowed-tools` denies. */
export async function deniedExamples(file: SkillText, workspace: string): Promise<Diagnostic[]> {
  const { allowedTools: allow = [], directory, source } = file.skill;
  const { pluginRoot = directory } = source;
  const context = { workspace, skillDirectories: [directory], pluginRoots: [pluginRoot] };
  const denied: ExampleCommand[] = [];
  for (const example of exampleCommands(file.text).take(MAX_COMMANDS)) {
    const command = fillPlaceholders(example.text, { directory, pluginRoot, args: 'argument' }).text;
    if (!(await evaluateToolCall({ allow }, { tool: 'Bash', input: { command } }, context)).allowed)
      denied.push(example);
  }
  const [first] = denied;
  if (!first) return [];
  const others = denied.length > 1 ? `, and ${denied.length - 1} more in the examples` : '';
  const shown = file.text.slice(first.offset, first.end).replace(/\\?\s+/g, ' ');
  const message = `The skill's "allowed-tools" denies the command ${quote(shown)}${others}.`;
  const hint = `Add a rule such as Bash(${first.program}:*), or change the example.`;
  return warnings(file, 'example-denied', [{ offset: first.offset, message, hint }]);
}

interface ExampleCommand {
  /** Its assignments and words. */
  text: string;
  program: string;
  offset: number;
  end: number;
}

function* exampleCommands(text: string): Generator<ExampleCommand> {
  let proseStart = 0;
  let heading = '';
  for (const { language, start, end } of codeBlocks(text)) {
    const prose = text
      .slice(proseStart, start)
      .split('\n')
      .slice(1, -1)
      .filter((line) => line.trim() !== '');
    proseStart = end;
    heading = prose.findLast((line) => line.startsWith('#')) ?? heading;
    if (!SHELL_LANGUAGE.test(language) || end - start > MAX_BLOCK_LENGTH) continue;
    // A space in place of each CR keeps the offsets, and comes before the backslash that continues a line.
    const code = withoutPrompts(text.slice(start, end).replaceAll('\\\r\n', ' \\\n').replaceAll('\r', ' '));
    const isScriptFile = code.trimStart().startsWith('#!');
    if (isScriptFile || NOT_FOR_THE_MODEL.test(`${heading} ${prose.at(-1) ?? ''}`)) continue;
    for (const { prefix, name, args, pos, end: last } of commandsIn(code)) {
      const program = name?.text.replaceAll('"', '') ?? '';
      const isPlaceholder = args[0]?.text.startsWith('%');
      const isProgram = PROGRAM.test(program.replace(/^(?:\{baseDir\}|\$\{CLAUDE_\w+\})/, '.'));
      if (!name || !isProgram || BUILT_IN.test(program) || isPlaceholder) continue;
      const words = [...prefix.filter((part) => part.type === 'Assignment'), name, ...args];
      yield { text: words.map((word) => word.text).join(' '), program, offset: start + pos, end: start + last };
    }
  }
}

/** The commands of a block. One that does not parse is an outline and not a command to run, so it has none. */
function commandsIn(code: string): Command[] {
  const script = parse(code);
  const commands: Command[] = [];
  const visit = (node: SyntaxNode): void => {
    if (node.type === 'Command') commands.push(node);
    else forEachChild(node, visit);
  };
  if (!script.errors?.length) visit(script);
  return commands;
}
