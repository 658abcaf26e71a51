import type { Command } from 'commander';
import { isEnabled } from '../catalog-options.ts';
import { type CatalogFlags, withCatalogFlags } from '../flags.ts';
import { readCatalog } from '../read-catalog.ts';
import { counted, note, oneLine, print, printJson } from '../terminal.ts';

const MAX_NAME_COLUMN = 32;

export function define(command: Command): void {
  withCatalogFlags(command).action(list);
}

function list(flags: CatalogFlags): void {
  const { skills: all, sources, diagnostics } = readCatalog(flags);
  const skills = all.filter((skill) => isEnabled(skill, flags));
  if (flags.json) {
    const rows = skills.map(({ name, qualifiedName, description, path, source, modelInvocable }) => ({
      name,
      qualifiedName,
      description,
      path,
      source,
      modelInvocable,
    }));
    printJson({ skills: rows, sources, diagnostics });
    return;
  }
  if (skills.length === 0) {
    note('No skills found. Put one in .agents/skills/NAME/SKILL.md, or name a folder with --skills-dir.');
    return;
  }
  const column = Math.min(
    MAX_NAME_COLUMN,
    skills.reduce((widest, { name }) => Math.max(widest, name.length), 0),
  );
  const rows = skills.map(({ name, description }) => {
    const label = `${oneLine(name).padEnd(column)}  `;
    return label + oneLine(description, process.stdout.columns ? process.stdout.columns - label.length : undefined);
  });
  print(rows.join('\n'));
  note(counted(skills.length, 'skill'));
}
