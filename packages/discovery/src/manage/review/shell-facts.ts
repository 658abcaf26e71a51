import { forEachChild, parse, type SyntaxNode } from 'unbash';
import type { Report } from './review-fact.ts';

const BUILT_IN =
  /^(alias|break|case|cd|continue|declare|do|done|echo|elif|else|esac|exit|export|false|fi|getopts|if|local|popd|printf|pushd|pwd|read|readonly|return|set|shift|shopt|test|then|trap|true|type|umask|unset|wait)$/;
/** Programs that run the program that is named after them. */
const WRAPPER = /^(sudo|doas|env|exec|nohup|nice|timeout|xargs|command|npx|bunx|uvx|pnpx)$/;
const NETWORK_CLIENT = /^(curl|wget|nc|ncat|ssh|scp|sftp|rsync|telnet|ping|dig|nslookup)$/;
const PROGRAM_NAME = /^[\w./~$"{}@-]*[a-z][\w.+"-]*$/;
const BARE_HOST =
  /^(?:[\w.-]+@)?((?:[a-z\d-]+\.)+(?:com|net|org|io|dev|ai|app|co|xyz|example)|\d+(?:\.\d+){3})(?:[:/]|$)/i;
const SHELL_VARIABLE = /^(BASH\w*|LINENO|RANDOM|SECONDS|OPTARG|OPTIND|PIPESTATUS|REPLY|OSTYPE|IFS)$/;
const MAX_NAME_LENGTH = 256;
const MAX_PARSED_LENGTH = 2 ** 20;

/** Reports the programs that shell code runs, and the variables that it reads without setting them. */
export function reportShellFacts(code: string, start: number, report: Report): void {
  const own = new Set<string>();
  const found: Parameters<Report>[] = [];
  const visit = (node: SyntaxNode): void => {
    if (node.type === 'Function' || node.type === 'For') own.add(node.name.value);
    if (node.type === 'SimpleExpansion' || node.type === 'ParameterExpansion') {
      const name = node.type === 'SimpleExpansion' ? node.text.slice(1) : node.parameter;
      const isInherited = /^[A-Z_][A-Z\d_]+$/.test(name) && !SHELL_VARIABLE.test(name) && !own.has(name);
      if (isInherited) report('variable', name, start + node.pos);
    }
    if (node.type === 'Command' && node.name) {
      const words = [node.name, ...node.args].map((word) => (word.type === 'Word' ? word.value : word.text));
      if (words[0] === 'read') for (const name of words) own.add(name);
      for (const [kind, value] of commandFacts(words)) found.push([kind, value, start + node.name.pos]);
    }
    forEachChild(node, visit);
    // After its value, since `KEY=${KEY:-none}` reads the variable before it sets it.
    if (node.type === 'Assignment') own.add(node.name);
  };
  try {
    visit(parse(code.slice(0, MAX_PARSED_LENGTH)));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    report('program', '(shell code that nests too deeply to read)', start);
  }
  if (code.length > MAX_PARSED_LENGTH)
    report('program', '(shell code past 1 MiB is not read)', start + MAX_PARSED_LENGTH);
  for (const fact of found) if (!own.has(fact[1])) report(...fact);
}

function* commandFacts([name = '', ...args]: string[]): Generator<['program' | 'host', string]> {
  if (name.length <= MAX_NAME_LENGTH && PROGRAM_NAME.test(name) && !BUILT_IN.test(name)) yield ['program', name];
  if (NETWORK_CLIENT.test(name)) {
    for (const host of args.flatMap((arg) => BARE_HOST.exec(arg)?.[1] ?? [])) yield ['host', host.toLowerCase()];
  }
  const next = WRAPPER.test(name) ? args.findIndex((arg) => !/^(-|\d|\w+=|[A-Z_]+$)/.test(arg)) : -1;
  if (next >= 0) yield* commandFacts(args.slice(next));
}
