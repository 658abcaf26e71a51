/** One finding about a file or a source. Every Skillbelt package reports in this shape. */
export interface Diagnostic {
  severity: 'error' | 'warning' | 'info';
  /** Stable, kebab-case and safe to match on. */
  code: string;
  message: string;
  path?: string;
  /** Counted from 1. */
  line?: number;
  /** Counted from 1. */
  column?: number;
  /** What to change. */
  hint?: string;
}
