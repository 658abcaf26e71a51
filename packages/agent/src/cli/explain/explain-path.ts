import { describeIgnored } from '@skillbelt/policy/internal/aiignore';
import { errorCode, errorMessage } from '@skillbelt/policy/internal/errors';
import { isFolder } from '@skillbelt/policy/internal/paths';
import { Jail, type Operation } from '@skillbelt/sandbox-tools/internal';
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
  let denial: string | undefined;
  const reasons = OPERATIONS.map(([operation, action]): Reason => {
    try {
      const real = jail.check(path, operation);
      const root = jail.rootOf(real);
      const caveat = caveatOf(jail, real, operation);
      if (caveat) return caveat;
      if (operation === 'write' && !options.write) return { verdict: 'denied', message: 'Writing needs --write.' };
      return { verdict: 'allowed', message: `${action}: it lies in ${root}.` };
    } catch (error) {
      switch (errorCode(error)) {
        case 'path-ignored': {
          const rules = jail.ignoreRules(operation);
          const decision = rules.evaluate(jail.absolute(path));
          denial = describeIgnored(jail.absolute(path), decision, rules.policy);
          return {
            verdict: operation === 'discover' ? 'hidden' : 'denied',
            path: decision.file,
            line: decision.line,
            message: `${action}: it matches ${decision.pattern}`,
          };
        }
        case 'path-outside-roots':
          return { verdict: 'denied', message: `${action}: it leads outside the workspace and the skills' folders.` };
        case 'path-read-only':
          return {
            verdict: 'denied',
            message: `${action}: skills, .agents, ignore files, git's configuration and settings that start programs are read-only.`,
          };
        default:
          return { verdict: 'denied', message: `${action}: ${errorMessage(error)}` };
      }
    }
  });
  return denial ? [...reasons, { verdict: 'hidden', message: denial }] : reasons;
}

/** What still sets an allowed path apart. */
function caveatOf(jail: Jail, real: string, operation: Operation): Reason | undefined {
  if (operation === 'read' && jail.hidesTokens(real)) {
    return {
      verdict: 'allowed',
      message: 'Reading: it is shown without its tokens, unless a ! line of .aiignore names it.',
    };
  }
  const noise =
    operation === 'discover' && jail.ignoreRules(operation).skippedBySearch(jail.workspace, real, isFolder(real));
  if (!noise) return undefined;
  const message = `Listing: it matches ${noise.pattern}, which only makes searches skip it.`;
  return { verdict: 'allowed', path: noise.file, line: noise.line, message };
}
