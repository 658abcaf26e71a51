import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { lstatIfExists, realPath } from '@skillbelt/policy/internal/paths';
import type { Diagnostic } from '@skillbelt/skill-format';
import { parseSkillHeader, quote } from '@skillbelt/skill-format/internal';
import { applyCodexSwitch, codexFileIn } from '../../catalog/codex-switch.ts';
import { readTextFile } from '../../scan/read-text-file.ts';
import { isSkillFileName, SKILL_FILE } from '../../scan/skill-file.ts';
import { isPortableName } from './portable-name.ts';

/** A folder that holds a skill which loads. */
interface Bundle {
  /** Safe as a folder's name. */
  name: string;
  /** The folder's real path. */
  source: string;
  diagnostics: Diagnostic[];
}

/** Checks that `folder` holds a skill that would load once it is copied to a folder of its own name. */
export function readBundle(
  folder: string,
  { strict = false, fallbackName = basename(folder) }: { strict?: boolean | undefined; fallbackName?: string } = {},
): Bundle {
  const source = realFolder(folder);
  const path = skillFileIn(source);
  if (!path)
    throw new SkillbeltError('bundle-invalid', `${source} has no ${SKILL_FILE}. Give the folder of one skill.`);
  refuseLink(path);
  // A copy leaves links out, so it would lose the restriction if this file were a link.
  const codexFile = codexFileIn(source);
  if (codexFile) for (const part of [dirname(codexFile), codexFile]) refuseLink(part);
  const text = readTextFile(path);
  const name = parseSkillHeader(text, { directoryName: fallbackName }).header?.name ?? fallbackName;
  const { header, diagnostics } = parseSkillHeader(text, { directoryName: name, path, strict });
  if (!header || !applyCodexSwitch(header, source, diagnostics)) {
    const errors = diagnostics.filter(({ severity }) => severity === 'error');
    const causes = errors.map(({ path, line = 1, message }) => `${path}:${line}: ${message}`);
    throw new SkillbeltError('bundle-invalid', `The skill does not load. ${causes.join(' ')}`);
  }
  if (isPortableName(name)) return { name, source, diagnostics };
  const advice = 'Use letters, digits and hyphens.';
  throw new SkillbeltError('name-unsafe', `The name ${quote(name)} in ${path} cannot be a folder's name. ${advice}`);
}

/** The real path of a folder that is not itself a link. */
export function realFolder(folder: string): string {
  refuseLink(folder);
  if (lstatIfExists(folder)?.isDirectory()) return realPath(folder);
  throw new SkillbeltError('bundle-not-found', `${folder} is not a folder.`);
}

/** The path of a folder's `SKILL.md`, in whatever letter case. */
export function skillFileIn(folder: string): string | undefined {
  const name = lstatIfExists(join(folder, SKILL_FILE)) ? SKILL_FILE : readdirSync(folder).find(isSkillFileName);
  return name && join(folder, name);
}

function refuseLink(path: string): void {
  if (!lstatIfExists(path)?.isSymbolicLink()) return;
  throw new SkillbeltError('unsafe-link', `${path} is a link to ${realPath(path)}, and no link is followed.`);
}
