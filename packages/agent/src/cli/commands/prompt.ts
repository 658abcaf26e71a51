import { generateSkillsPrompt } from '@skillbelt/skill-format';
import type { CatalogFlags } from '../flags.ts';
import { readCatalog } from '../read-catalog.ts';
import { print, printJson } from '../terminal.ts';

export function prompt(flags: CatalogFlags & { locations?: boolean }): void {
  const text = generateSkillsPrompt(readCatalog(flags).skills, flags.locations);
  if (flags.json) printJson({ prompt: text });
  else if (text) print(text);
}
