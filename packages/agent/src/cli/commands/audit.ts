import { type AgentConfigurationAudit, auditAgentConfiguration } from '@skillbelt/discovery';
import type { Command } from 'commander';
import { catalogOptions } from '../catalog-options.ts';
import { type CatalogFlags, typedPath, withCatalogFlags } from '../flags.ts';
import { place, printDiagnostics, shortPath, tally } from '../print-diagnostics.ts';
import { counted, print, printJson } from '../terminal.ts';

const MAX_PATHS_SHOWN = 20;

export function define(command: Command): void {
  withCatalogFlags(command)
    .option('--working-directory <dir>', 'the deepest folder whose AGENTS.md applies', typedPath)
    .action(audit);
}

function audit(flags: CatalogFlags & { workingDirectory?: string }): void {
  const { instructionDiscovery } = flags.configured.session;
  const configured = typeof instructionDiscovery === 'object' ? instructionDiscovery : {};
  const workingDirectory = flags.workingDirectory ?? configured.workingDirectory;
  const report = auditAgentConfiguration({ ...catalogOptions(flags), ...configured, workingDirectory });
  if (!report.valid) process.exitCode = 1;
  if (flags.json) printJson(report);
  else printReport(report);
}

function printReport(report: AgentConfigurationAudit): void {
  const { instructions, skills, aiIgnore, vendorAssets, migrationOpportunities } = report;
  printSection(
    'Instructions',
    instructions.sources.map(
      ({ path, bytes, truncated }) => `${shortPath(path)}: ${counted(bytes, 'byte')}${truncated ? ', cut short' : ''}`,
    ),
  );
  printSection(
    'Skills',
    skills.sources.map(
      ({ path, origin, status, skillCount, package: name }) =>
        `${path ? shortPath(path) : name} (${origin}): ${status === 'found' ? counted(skillCount, 'skill') : status}`,
    ),
  );
  printSection(
    'Ignore policy',
    aiIgnore.files.map((file) => {
      const rules = file === aiIgnore.path ? `${counted(aiIgnore.ruleCount, 'rule')}, ` : '';
      const paths = aiIgnore.ignored.filter((each) => each.file === file);
      return `${shortPath(file)}: ${rules}${counted(paths.length, 'path')} kept out`;
    }),
  );
  const more = aiIgnore.ignored.length - MAX_PATHS_SHOWN;
  printSection('Kept from the model', [
    ...aiIgnore.ignored.slice(0, MAX_PATHS_SHOWN).map(({ message }) => message),
    ...(more > 0 ? [`${more} more: see --json.`] : []),
    ...(aiIgnore.complete ? [] : ['Part of the workspace was not searched: it is too large, or cannot be listed.']),
  ]);
  printSection(
    "Other tools' files",
    vendorAssets.map(({ path, vendor, kind, status }) => `${shortPath(path)} (${vendor} ${kind}): ${status}`),
  );

  // The section above has named the vendor assets. A report shows no source lines, so that it is safe to share.
  const findings = report.findings.filter(({ code }) => code !== 'vendor-asset');
  printDiagnostics(
    findings.map(({ line, column, ...finding }) => ({ ...finding, path: place({ path: finding.path, line, column }) })),
  );
  print(`${tally(findings)}.`);
  if (migrationOpportunities.length > 0)
    print('To see what could be copied to AGENTS.md and .agents/skills: skillbelt migrate');
}

function printSection(title: string, lines: string[]): void {
  print(title, 'bold');
  for (const line of lines.length > 0 ? lines : ['none']) print(`  ${line}`);
  print('');
}
