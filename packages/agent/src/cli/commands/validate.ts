import { lintSkills, type SkillHost } from '@skillbelt/discovery';
import type { Command } from 'commander';
import { printAnnotations } from '../annotations.ts';
import { catalogOptions } from '../catalog-options.ts';
import { type CatalogFlags, typedPath, withCatalogFlags } from '../flags.ts';
import { printDiagnostics, tally } from '../print-diagnostics.ts';
import { counted, print, printJson } from '../terminal.ts';

const HOSTS = { all: undefined, 'claude-code': ['claude-code'], codex: ['codex'], none: [] } satisfies Record<
  string,
  SkillHost[] | undefined
>;

export function define(command: Command): void {
  const host = command
    .createOption('--host <name>', 'warn of what would break in this other agent')
    .choices(Object.keys(HOSTS))
    .default('all');
  withCatalogFlags(command)
    .argument('[path]', 'a SKILL.md, a skill or a folder of skills (default: every skill that loads)', typedPath)
    .addOption(host)
    .action(validate);
}

async function validate(path: string | undefined, flags: CatalogFlags & { host: keyof typeof HOSTS }): Promise<void> {
  const { valid, skills, diagnostics } = await lintSkills({ ...catalogOptions(flags), path, hosts: HOSTS[flags.host] });
  if (!valid) process.exitCode = 1;
  if (flags.json) {
    printJson({ valid, skills: skills.map(({ name, path }) => ({ name, path })), diagnostics });
    return;
  }
  const findings = diagnostics.filter(({ severity }) => severity !== 'info');
  printDiagnostics(findings);
  printAnnotations(findings);
  print(`${counted(skills.length, 'skill')} loaded, ${tally(diagnostics)}`, valid ? 'green' : 'red');
}
