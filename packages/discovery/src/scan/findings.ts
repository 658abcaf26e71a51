import { errorCode, errorMessage } from '@skillbelt/policy/internal/errors';
import type { Diagnostic } from '@skillbelt/skill-format';

/** A diagnostic about a whole file or folder. */
export function finding(
  severity: Diagnostic['severity'],
  code: string,
  path: string,
  message: string,
  hint: string,
): Diagnostic {
  return { severity, code, message, path, hint };
}

/** The error for a path that could not be read. */
export function unreadable(path: string, error: unknown, code = 'path-unreadable'): Diagnostic {
  return errorCode(error) === 'file-too-large'
    ? finding('error', 'file-too-large', path, errorMessage(error), 'Move detail into files beside it.')
    : finding('error', code, path, `It cannot be read: ${errorMessage(error)}.`, 'Check its type and permissions.');
}

export function hasNoErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.every(({ severity }) => severity !== 'error');
}
