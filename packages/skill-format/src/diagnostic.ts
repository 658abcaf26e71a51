/** One finding about a file or a source. Every Skillbelt package reports in this shape. */
export interface Diagnostic {
  /** An `error` must be fixed, a `warning` should be, and an `info` is only a remark. */
  severity: 'error' | 'warning' | 'info';
  /** Stable, kebab-case and safe to match on. */
  code: string;
  /** What is wrong, in words for a person. */
  message: string;
  /** The file or folder that the finding is about. */
  path?: string;
  /** Counted from 1. */
  line?: number;
  /** Counted from 1. */
  column?: number;
  /** What to change. */
  hint?: string;
}
