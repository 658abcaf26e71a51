import { accessSync, constants, existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isInside } from '@skillbelt/policy/internal';
import type { Diagnostic } from '@skillbelt/skill-format';
import { quote } from '@skillbelt/skill-format/internal';
import type { CatalogSkill } from '../catalog/catalog.ts';
import { policyOf } from '../catalog/load-catalog.ts';
import { isSkillFileName } from '../catalog/skill-file.ts';
import { finding, unreadable } from '../findings.ts';
import { readTextFile } from '../read-text-file.ts';
import { findResources } from '../resources/list-resources.ts';
import { type MentionedPath, mentionedPaths } from './mentioned-paths.ts';

/** What would go wrong when the skill reaches for its files. */
export function checkResources(skill: CatalogSkill): Diagnostic[] {
  const { path, directory } = skill;
  if (!path || !directory) return [];
  const diagnostics: Diagnostic[] = [];
  const resources = findResources(skill, policyOf(skill), diagnostics);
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
  try {
    const listed = new Set(resources.map((resource) => resource.path));
    const unlisted = mentionedPaths(readTextFile(path)).filter((mention) => !listed.has(mention.path));
    return [...diagnostics, ...checkMentions(unlisted, path, directory)];
  } catch (error) {
    return [...diagnostics, unreadable(path, error)];
  }
}

/** These are warnings, since the text may mean a file of the project that the skill works on. */
function checkMentions(mentions: MentionedPath[], skillFile: string, directory: string): Diagnostic[] {
  return mentions.flatMap(({ path, line, column }) => {
    const warn = (code: string, problem: string, hint: string): Diagnostic[] => [
      { ...finding('warning', code, skillFile, `${quote(path)} ${problem}.`, hint), line, column },
    ];
    const target = join(directory, path);
    if (path.includes('..') && !isInside(directory, target))
      return warn('resource-outside', "is outside the skill's folder", 'Copy it into the folder.');
    return existsSync(target)
      ? []
      : warn('resource-missing', "is not in the skill's folder", 'Add it, or mend the path.');
  });
}
