import { type Command, forEachChild, parse, type Redirect, type SyntaxNode, type Word, type WordPart } from 'unbash';

/**
 * Takes the place of text that only the running shell knows, such as `$x`. No command line can contain this character.
 */
export const UNKNOWN = '\0';

/** One simple command. */
export interface SimpleCommand {
  /** The `NAME=value` words before it. */
  assignments: string[];
  /** Its name and arguments, unquoted, with `UNKNOWN` for each expansion. */
  words: string[];
  /** What its own redirections feed it: `text` from the command line itself, as a here-document does, or a `file`. */
  input?: 'text' | 'file' | undefined;
}

/** What a command line does, as far as its syntax tells. */
interface ShellLine {
  /** Every command, including those in pipelines, loops, substitutions and here-documents. */
  commands: SimpleCommand[];
  /** The redirections that write a file or open a device. */
  redirections: string[];
  /** The first thing in it that may run code which `commands` does not show. */
  opaque?: string;
}

/**
 * Syntax that only combines commands or builds words. Anything that is named neither here nor in `isTransparent` might
 * run hidden code.
 */
const PLAIN = new Set<SyntaxNode['type']>([
  ...(['Statement', 'CompoundList', 'AndOr', 'Pipeline', 'Time', 'Negation', 'Subshell', 'BraceGroup'] as const),
  ...(['Command', 'If', 'Elif', 'While', 'Case', 'CaseItem', 'Redirected', 'Redirect', 'FileDescriptor'] as const),
  ...(['HereString', 'HereDoc', 'HereDocDelimiter', 'HereDocBody', 'Word', 'Literal', 'SingleQuoted'] as const),
  ...(['DoubleQuoted', 'AnsiCQuoted', 'Glob', 'BraceExpansion', 'SimpleExpansion', 'Remove', 'Replace'] as const),
  ...(['CaseModification', 'TestCommand', 'TestLogical', 'TestNot', 'TestGroup'] as const),
]);

/** Lists what `source` runs. */
export function readShellLine(source: string): ShellLine {
  const line: ShellLine = { commands: [], redirections: [] };
  const visit = (node: SyntaxNode): void => {
    if (!isTransparent(node)) {
      const error = node.type === 'Script' && node.errors?.[0];
      line.opaque ??= error ? `a syntax error (${error.message})` : `the shell construct ${node.type}`;
      return;
    }
    if (node.type === 'Command') {
      const assignments = node.prefix.flatMap((part) => (part.type === 'Assignment' ? [part.text] : []));
      const words = [...(node.name ? [node.name] : []), ...node.args];
      line.commands.push({
        assignments,
        words: words.map((word) => (word.type === 'Word' ? wordText(word) : word.text)),
        input: inputOf(node),
      });
    }
    if (node.type === 'Redirect' && !isHarmless(node)) line.redirections.push(`${node.operator} ${node.target?.text}`);
    forEachChild(node, visit);
  };
  visit(parse(source));
  return line;
}

/** Arithmetic, subscripts and indirection evaluate a variable's value, and so run any `$(…)` that is stored in it. */
function isTransparent(node: SyntaxNode): boolean {
  switch (node.type) {
    case 'Script':
      return !node.errors?.length;
    case 'CommandExpansion':
    case 'ProcessSubstitution':
      return node.script !== undefined;
    case 'ParameterExpansion':
      return node.prefix !== '!' && node.index === undefined;
    case 'Assignment':
      return node.index === undefined;
    case 'Default':
      return !node.operator.endsWith('=');
    case 'For':
      // A loop variable such as `PATH` changes which program a name runs. The variables that affect bash and other
      // programs have upper-case names.
      return /^(?:[a-z_][a-z\d_]*|[A-Z])$/.test(node.name.value);
    case 'TestUnary':
      return node.operator !== '-v';
    case 'TestBinary':
      return !/^-(?:eq|ne|lt|le|gt|ge)$/.test(node.operator);
    default:
      return PLAIN.has(node.type);
  }
}

function inputOf({ redirects }: Command): SimpleCommand['input'] {
  if (redirects.some((each) => each.type === 'Redirect' && (each.operator.startsWith('<') || opensInput(each))))
    return 'file';
  return redirects.some(({ type, descriptor }) => type !== 'Redirect' && !descriptor) ? 'text' : undefined;
}

/** `0>&3` also replaces the input. */
function opensInput({ descriptor }: Redirect): boolean {
  return descriptor !== undefined && !(descriptor.type === 'FileDescriptor' && descriptor.value > 0);
}

function isHarmless({ operator, target }: Redirect): boolean {
  const path = target ? wordText(target) : UNKNOWN;
  if (operator.endsWith('&') && /^(?:\d+|-)$/.test(path)) return true;
  if (/^\/dev\/(?:null|stdout|stderr)$/.test(path)) return true;
  // Bash opens a connection for `< /dev/tcp/…`.
  return operator === '<' && !path.includes(UNKNOWN) && !path.startsWith('/dev/');
}

function wordText(word: Word | WordPart): string {
  switch (word.type) {
    case 'Word':
      return word.parts?.map(wordText).join('') ?? word.value;
    case 'DoubleQuoted':
      return word.parts.map(wordText).join('');
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return word.value;
    default:
      return UNKNOWN;
  }
}
