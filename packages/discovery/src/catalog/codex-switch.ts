import { existsSync } from 'node:fs';
import { sep } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { resolveInside } from '@skillbelt/policy/internal';
import type { Diagnostic, SkillHeader } from '@skillbelt/skill-format';
import { parseCodexPolicy } from '@skillbelt/skill-format/internal';
import { unreadable } from '../findings.ts';
import { readTextFile } from '../read-text-file.ts';

const CODEX_FILE = `${sep}agents${sep}openai.yaml`;

/** Makes the skill manual-only if its `agents/openai.yaml` says so. Gives false when that cannot be known. */
export function applyCodexSwitch(skill: SkillHeader, directory: string, diagnostics: Diagnostic[]): boolean {
  const path = directory + CODEX_FILE;
  if (!existsSync(path)) return true;
  try {
    const real = resolveInside(directory, path);
    if (!real) throw new SkillbeltError('resource-outside', "it links outside the skill's folder");
    const policy = parseCodexPolicy(readTextFile(real), path);
    diagnostics.push(...policy.diagnostics);
    skill.modelInvocable &&= policy.modelInvocable === true;
    return policy.modelInvocable !== undefined;
  } catch (error) {
    diagnostics.push(unreadable(path, error, 'restriction-unreadable'));
    return false;
  }
}
