import type { Diagnostic } from './diagnostic.ts';

/** Where a finding is. Skills that are defined in code have no positions. */
export type Position = Pick<Diagnostic, 'line' | 'column'>;

export const FILE_START: Position = { line: 1, column: 1 };

export type FileKind = 'skill' | 'agent';

/** Collects the findings about one file, and knows by which rules that file is judged. */
export class Report {
  readonly diagnostics: Diagnostic[] = [];
  readonly strict: boolean;
  readonly kind: FileKind;
  readonly #path: string | undefined;
  /** Whether there is an error, so that the file may not load. */
  failed = false;

  constructor({ path, strict = false }: { path?: string; strict?: boolean }, kind: FileKind = 'skill') {
    this.kind = kind;
    this.#path = path;
    this.strict = strict;
  }

  /** The meaning is unclear. */
  error(code: string, at: Position, message: string, hint: string): void {
    this.failed = true;
    this.#add('error', code, at, message, hint);
  }

  /** The meaning is clear, but the specification forbids the form: an error only in strict mode. */
  violation(code: string, at: Position, message: string, hint: string): void {
    if (this.strict) this.error(code, at, message, hint);
    else this.warning(code, at, message, hint);
  }

  /** The specification allows it, but the author may not expect the result. */
  warning(code: string, at: Position, message: string, hint: string): void {
    this.#add('warning', code, at, message, hint);
  }

  #add(severity: Diagnostic['severity'], code: string, at: Position, message: string, hint: string): void {
    const diagnostic: Diagnostic = { severity, code, message, hint };
    if (this.#path !== undefined) diagnostic.path = this.#path;
    if (at.line !== undefined) Object.assign(diagnostic, { line: at.line, column: at.column ?? 1 });
    this.diagnostics.push(diagnostic);
  }
}

/** A file's text as it appears in a message: short, in quotes, and with control characters escaped. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 79)}…` : text);
}
