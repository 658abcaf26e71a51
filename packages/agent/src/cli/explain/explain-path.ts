import { join } from 'node:path';
import { evaluateAiIgnorePath } from '@skillbelt/policy';
import { AI_IGNORE_FILE } from '@skillbelt/policy/internal/aiignore';
import { errorCode, errorMessage } from '@skillbelt/policy/internal/errors';
import { Jail } from '@skillbelt/sandbox-tools/internal';
import { skillAccess } from '../../catalog/skill-folders.ts';
import type { Snapshot } from '../../catalog/snapshot.ts';
import type { SkillsToolboxOptions } from '../../config/toolbox-options.ts';
import type { Reason } from './reason.ts';

const OPERATIONS = [
  ['discover', 'Listing'],
  ['read', 'Reading'],
  ['write', 'Writing'],
] as const;

/** What the tools' own jail says of `path`, before any skill is active. */
export function explainPath(path: string, snapshot: Snapshot, options: SkillsToolboxOptions): Reason[] {
  const jail = new Jail({
    ...options,
    workspace: snapshot.catalog.workspace,
    ...skillAccess(snapshot, [], options),
    write: true,
  });
  return OPERATIONS.map(([operation, action]): Reason => {
    try {
      const root = jail.rootOf(jail.check(path, operation));
      if (operation === 'write' && !options.write) return { verdict: 'denied', message: 'Writing needs --write.' };
      return { verdict: 'allowed', message: `${action}: it lies in ${root}.` };
    } catch (error) {
      switch (errorCode(error)) {
        case 'path-ignored': {
          const { line, pattern } = evaluateAiIgnorePath(jail.ignorePolicy(), path);
          const verdict = operation === 'discover' ? 'hidden' : 'denied';
          return {
            verdict,
            path: join(jail.workspace, AI_IGNORE_FILE),
            line,
            message: `${action}: it matches ${pattern}`,
          };
        }
        case 'path-outside-roots':
          return { verdict: 'denied', message: `${action}: it leads outside the workspace and the skills' folders.` };
        case 'path-read-only':
          return {
            verdict: 'denied',
            message: `${action}: skills, .agents, .aiignore and git's configuration are read-only.`,
          };
        default:
          return { verdict: 'denied', message: `${action}: ${errorMessage(error)}` };
      }
    }
  });
}
