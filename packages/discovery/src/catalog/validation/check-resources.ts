import { accessSync, constants, existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { IgnoreRules } from '@skillbelt/policy/internal/aiignore';
import { isInside } from '@skillbelt/policy/internal/paths';
import type { Diagnostic } from '@skillbelt/skill-format';
import { quote } from '@skillbelt/skill-format/internal';
import { finding, unreadable } from '../../scan/findings.ts';
import { isSkillFileName } from '../../scan/skill-file.ts';
import type { CatalogSkill } from '../catalog.ts';
import { findResources } from '../resources/list-resources.ts';
import { mentionedPaths } from './mentioned-paths.ts';

const OUTSIDE = {
  code: 'resource-outside',
  problem: "is outside the skill's folder",
  hint: 'Copy it into the folder.',
};
const MISSING = {
  code: 'resource-missing',
  problem: "is not in the skill's folder",
  hint: 'Add it, or repair the path.',
};

/** Reports the files that the skill's text names but that it could not read. `bytes` is its `SKILL.md`. */
export function checkResources(
  skill: CatalogSkill,
  bytes: Buffer,
  rules: IgnoreRules,
  diagnostics: Diagnostic[],
): void {
  const { path: skillFile, directory } = skill;
  if (!skillFile || !directory) return;
  const names = new Set<string>();
  const resources = findResources(skill, rules, diagnostics, (name) => names.add(folded(name)));
  for (const resource of resources) {
    const file = join(directory, resource.path);
    try {
      accessSync(file, constants.R_OK);
    } catch (error) {
      diagnostics.push(unreadable(file, error, 'resource-unreadable'));
    }
    if (!isSkillFileName(basename(file))) continue;
    const message = `It is a resource of the skill ${quote(skill.name)}, and is not loaded as a skill from there.`;
    diagnostics.push(finding('info', 'skill-nested', file, message, 'To load it, name its folder as a source.'));
  }

  // These are warnings, since the text may mean a file of the project that the skill works on.
  for (const { path, line, column } of mentionedPaths(bytes)) {
    const [first = ''] = path.split(/[/\\]/, 1);
    // The walk has listed the folder, so the disk is asked only about a path that starts with one of its names.
    const target = path.includes('..') || first === '.' || names.has(folded(first)) ? join(directory, path) : undefined;
    const isOutside = target !== undefined && !isInside(directory, target);
    if (target && !isOutside && existsSync(target)) continue;
    const { code, problem, hint } = isOutside ? OUTSIDE : MISSING;
    diagnostics.push({
      severity: 'warning',
      code,
      message: `${quote(path)} ${problem}.`,
      path: skillFile,
      hint,
      line,
      column,
    });
  }
}

/** Some file systems treat names as equal if they differ only in letter case or Unicode composition. */
function folded(name: string): string {
  return name.normalize().toLowerCase();
}
