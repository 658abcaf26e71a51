import { existsSync } from 'node:fs';
import { sep } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { lstatIfExists, resolveInside } from '@skillbelt/policy/internal/paths';
import type { Diagnostic, SkillHeader } from '@skillbelt/skill-format';
import { parseCodexPolicy } from '@skillbelt/skill-format/internal';
import { unreadable } from '../scan/findings.ts';
import { readTextFile } from '../scan/read-text-file.ts';

const CODEX_FOLDER = `${sep}agents`;

/** The path of a skill's `agents/openai.yaml`, if it has one. Throws when its folder cannot be searched. */
export function codexFileIn(directory: string): string | undefined {
  if (!existsSync(directory + CODEX_FOLDER)) return undefined;
  const path = `${directory}${CODEX_FOLDER}${sep}openai.yaml`;
  return lstatIfExists(path) && path;
}

/** Whether a folder with this listing is worth a look. Some file systems ignore the case of a name. */
export function mayHaveCodexFile(names: readonly string[] | undefined): boolean {
  return names?.some((name) => name.toLowerCase() === 'agents') ?? true;
}

/** Makes the skill manual-only if its `agents/openai.yaml` says so. Returns false when that cannot be known. */
export function applyCodexSwitch(skill: SkillHeader, directory: string, diagnostics: Diagnostic[]): boolean {
  let path: string | undefined;
  try {
    path = codexFileIn(directory);
    if (!path) return true;
    const real = resolveInside(directory, path);
    if (!real) throw new SkillbeltError('resource-outside', "it links outside the skill's folder");
    const policy = parseCodexPolicy(readTextFile(real), path);
    diagnostics.push(...policy.diagnostics);
    skill.modelInvocable &&= policy.modelInvocable === true;
    return policy.modelInvocable !== undefined;
  } catch (error) {
    diagnostics.push(unreadable(path ?? directory + CODEX_FOLDER, error, 'restriction-unreadable'));
    return false;
  }
}
