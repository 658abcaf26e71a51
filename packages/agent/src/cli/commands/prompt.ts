import { generateSkillsPrompt } from '@skillbelt/skill-format';
import type { Command } from 'commander';
import { isEnabled } from '../catalog-options.ts';
import { type CatalogFlags, withCatalogFlags } from '../flags.ts';
import { readCatalog } from '../read-catalog.ts';
import { print, printJson } from '../terminal.ts';

export function define(command: Command): void {
  withCatalogFlags(command).option('--locations', 'add the path of each SKILL.md').action(prompt);
}

function prompt(flags: CatalogFlags & { locations?: boolean }): void {
  const skills = readCatalog(flags).skills.filter((skill) => isEnabled(skill, flags));
  const text = generateSkillsPrompt(skills, flags.locations);
  if (flags.json) printJson({ prompt: text });
  else if (text) print(text);
}
