import { SkillbeltError } from '@skillbelt/policy';
import type { Diagnostic } from '@skillbelt/skill-format';
import { hasShellBlock } from '../../scan/code-blocks.ts';
import type { CatalogOptions } from '../catalog.ts';
import { type SkillValidation, validateSkills } from '../validation/validate-skills.ts';
import { alikeDescriptions } from './alike-descriptions.ts';
import { claudeCodeFindings } from './claude-code.ts';
import { codexFindings, codexYamlFindings } from './codex.ts';
import { isOnDisk, type SkillText } from './skill-text.ts';

const HOST_CHECKS = { 'claude-code': claudeCodeFindings, codex: codexFindings };

/** Another agent that a skill may be written for. */
export type SkillHost = keyof typeof HOST_CHECKS;

/** What `lintSkills` checks. */
export interface LintSkillsOptions extends CatalogOptions {
  /** A `SKILL.md`, one skill's folder or a folder of skills. By default, the whole catalog. */
  path?: string;
  /** The other agents in which the skills must work. By default both `claude-code` and `codex`. */
  hosts?: readonly SkillHost[];
}

/**
 * Validates skills as `skillbelt validate` does. It adds warnings for shell examples that `allowed-tools` denies, for
 * descriptions that cannot be told apart, and for what would break in Claude Code or Codex.
 */
export async function lintSkills(options: LintSkillsOptions = {}): Promise<SkillValidation> {
  const { path, hosts = ['claude-code', 'codex'] } = options;
  if (!Array.isArray(hosts) || !hosts.every((host) => Object.hasOwn(HOST_CHECKS, host))) {
    const message = `hosts is ${JSON.stringify(hosts)}, but must be a list with claude-code, codex, both or neither.`;
    throw new SkillbeltError('invalid-option', message);
  }
  const findings: Diagnostic[][] = [];
  const withExamples: SkillText[] = [];
  const validation = validateSkills(path, options, (skill, bytes) => {
    if (!isOnDisk(skill)) return;
    const file = { skill, text: bytes.toString() };
    for (const host of new Set<SkillHost>(hosts)) findings.push(HOST_CHECKS[host](file));
    if (skill.allowedTools && !skill.allowedTools.includes('Bash') && hasShellBlock(file.text)) withExamples.push(file);
  });
  if (hosts.includes('codex')) findings.push(codexYamlFindings(validation));
  // The shell parser takes longer to load than a skill takes to check.
  if (withExamples.length > 0) {
    const { deniedExamples } = await import('./denied-examples.ts');
    for (const file of withExamples) findings.push(await deniedExamples(file, options.workspace ?? '.'));
  }
  findings.push(alikeDescriptions(validation.skills));
  return { ...validation, diagnostics: validation.diagnostics.concat(findings.flat()) };
}
