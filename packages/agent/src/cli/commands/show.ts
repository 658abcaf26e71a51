import { listResources } from '@skillbelt/discovery';
import { readSkill } from '@skillbelt/discovery/internal';
import type { Command } from 'commander';
import { type CatalogFlags, withCatalogFlags } from '../flags.ts';
import { readCatalog } from '../read-catalog.ts';
import { oneLine, print, printJson } from '../terminal.ts';

export function define(command: Command): void {
  withCatalogFlags(command).argument('<name>').action(show);
}

async function show(name: string, flags: CatalogFlags): Promise<void> {
  const listed = readCatalog(flags).require(name);
  const skill = { ...readSkill(listed), name: listed.name };
  const resources = await listResources(listed);
  if (flags.json) {
    printJson({ ...skill, path: listed.path, source: listed.source, resources });
    return;
  }
  const fields = {
    description: skill.description,
    file: listed.path,
    plugin: listed.source.plugin,
    version: skill.version,
    license: skill.license,
    compatibility: skill.compatibility,
    arguments: skill.argumentHint,
    'allowed-tools': skill.allowedTools && (skill.allowedTools.join(', ') || 'none'),
    'disallowed-tools': skill.disallowedTools?.join(', '),
    'activated by': [skill.modelInvocable && 'the model', skill.userInvocable && 'the user']
      .filter(Boolean)
      .join(' or '),
  };
  print(skill.name, 'bold');
  for (const [label, value] of Object.entries(fields)) if (value) print(`${label}: ${oneLine(value)}`);
  print(`\n${skill.body}`);
  if (resources.length > 0) print('\nResources', 'bold');
  for (const { path, type, size } of resources) print(`  ${oneLine(path)} (${type}, ${size} bytes)`);
}
