import { isAbsolute, relative } from 'node:path';
import { toPosixPath } from '@skillbelt/policy/internal/paths';
import type { Diagnostic } from '@skillbelt/skill-format';
import { print } from './terminal.ts';

const LEVELS = { error: 'error', warning: 'warning', info: 'notice' } as const;

/** In GitHub Actions, prints each finding as a workflow command, which marks its line in the pull request. */
export function printAnnotations(findings: readonly Diagnostic[]): void {
  const { GITHUB_ACTIONS, GITHUB_WORKSPACE } = process.env;
  if (GITHUB_ACTIONS !== 'true' || findings.length === 0) return;
  const lines = findings.map(({ severity, code, message, hint, path, line }) => {
    const file = path && isAbsolute(path) ? toPosixPath(relative(GITHUB_WORKSPACE || '.', path)) : path;
    const properties = Object.entries({ file, line, title: code })
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `${name}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`);
    const text = [message, hint].filter(Boolean).join(' ');
    return `::${LEVELS[severity]} ${properties.join()}::${text.replace(/[%\r\n]/g, encodeURIComponent)}`;
  });
  print(lines.join('\n'));
}
