import type { Diagnostic } from '@skillbelt/skill-format';
import { finding } from './findings.ts';

export const SKILL_FILE = 'SKILL.md';

export function isSkillFileName(name: string): boolean {
  return name === SKILL_FILE || (name.length === SKILL_FILE.length && name.toLowerCase() === 'skill.md');
}

export function entryPointMissing(folder: string, severity: Diagnostic['severity']): Diagnostic {
  return finding(
    severity,
    'entry-point-missing',
    folder,
    'The folder has no SKILL.md.',
    'Add one, or move the folder.',
  );
}
