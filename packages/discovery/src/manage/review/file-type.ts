import { posix } from 'node:path';
import type { ReviewedFile } from './review-fact.ts';

const SHELL = /^(sh|bash|zsh|dash|ksh|command)$/;
const SCRIPT =
  /^(py|pyw|[cm]?[jt]s|rb|pl|php|lua|r|go|swift|ps1|psm1|bat|cmd|vbs|fish|applescript|awk|ipynb|makefile)$/;
const PROGRAMS: [magic: RegExp, format: string][] = [
  [/^7f454c46/, 'ELF executable'],
  [/^(c[ef]faedfe|cafebabe)/, 'Mach-O executable or Java class'],
  [/^4d5a/, 'Windows executable'],
  [/^0061736d/, 'WebAssembly module'],
];

/** How a file is read. */
export interface FileType {
  /** `other` is data or text that is neither instructions nor code. */
  syntax: 'markdown' | 'shell' | 'code' | 'json' | 'other';
  /** The program that its `#!` line names. */
  interpreter?: string | undefined;
  isScript: boolean;
  /** What kind of binary file it is, if it is one. */
  binary?: string | undefined;
}

export function fileType({ path, bytes, executable }: ReviewedFile): FileType {
  const extension = (posix.extname(path).slice(1) || posix.basename(path)).toLowerCase();
  const shebang = /^#! *(?:\S*\/env +(?:-\S+ +)*)?(?:\S*\/)?([\w.-]+)/.exec(bytes.toString('latin1', 0, 200));
  const interpreter = shebang?.[1];
  const syntax = syntaxOf(extension, interpreter);
  const format = PROGRAMS.find(([magic]) => magic.test(bytes.toString('hex', 0, 4)))?.[1];
  const binary = bytes.includes(0) ? (format ?? `${posix.extname(path) || 'data'} file`) : undefined;
  const isScript = syntax === 'shell' || syntax === 'code' || (executable && syntax === 'other' && !binary);
  return { syntax, interpreter, isScript, binary };
}

function syntaxOf(extension: string, interpreter: string | undefined): FileType['syntax'] {
  if (/^(md|mdc|mdx|markdown)$/.test(extension)) return 'markdown';
  if (SHELL.test(interpreter ?? extension)) return 'shell';
  if (interpreter || SCRIPT.test(extension)) return 'code';
  return extension === 'json' ? 'json' : 'other';
}
