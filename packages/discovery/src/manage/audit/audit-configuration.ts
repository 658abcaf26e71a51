import { join } from 'node:path';
import {
  type AgentInstructionsOptions,
  discoverAgentInstructions,
  loadAiIgnorePolicy,
  type SuppressedEvent,
} from '@skillbelt/policy';
import { lstatIfExists, realPath } from '@skillbelt/policy/internal/paths';
import type { Diagnostic } from '@skillbelt/skill-format';
import type { CatalogOptions } from '../../catalog/catalog.ts';
import { loadCatalog } from '../../catalog/load-catalog.ts';
import { hasNoErrors } from '../../scan/findings.ts';
import type { SkillSource } from '../../scan/source.ts';
import { existingWorkspace, hostPath } from '../install/skills-root.ts';
import { sortedFindings, unfinishedFindings, vendorFinding } from './audit-findings.ts';
import { type IgnoreSurvey, surveyIgnored } from './ignored-paths.ts';
import { findVendorAssets, neutralPath, type VendorAsset } from './vendor-assets.ts';

/** What to audit: the options that an agent would load its skills and instructions with. */
export interface AuditOptions
  extends Omit<CatalogOptions, 'aiIgnorePolicy' | 'onSuppressed'>,
    Pick<AgentInstructionsOptions, 'workingDirectory' | 'fallbackFilenames' | 'maxBytes'> {}

/** Another tool's file or folder in the workspace, which a migration can copy to `target`. */
export interface MigrationOpportunity extends Pick<VendorAsset, 'vendor' | 'kind' | 'path'> {
  /** The path that the copy would have. */
  target: string;
}

/** What an agent would be given in a workspace, and from where. Plain JSON, with absolute paths and no file's content. */
export interface AgentConfigurationAudit {
  /** Whether no finding is an error. */
  valid: boolean;
  /** The project's folder. */
  workspace: string;
  /** The folder down to which `AGENTS.md` files were collected. */
  workingDirectory: string;
  /** The `AGENTS.md` files that an agent would read, and their total size. */
  instructions: { bytes: number; sources: { path: string; realPath: string; bytes: number; truncated: boolean }[] };
  /** The names of the skills that load, and how many come from each source. */
  skills: { names: string[]; sources: (SkillSource & { skillCount: number })[] };
  /** `path` and `ruleCount` are of the workspace's own `.aiignore`. `suppressed` are skills and instructions kept out. */
  aiIgnore: IgnoreSurvey & { path?: string; ruleCount: number; suppressed: SuppressedEvent[] };
  /** Other tools' instructions, rules and skills that were found. */
  vendorAssets: VendorAsset[];
  /** Those of `vendorAssets` that a migration can copy. */
  migrationOpportunities: MigrationOpportunity[];
  /** Errors first, then by path and line. */
  findings: Diagnostic[];
}

/** Reports a workspace's instructions, skills, ignore policy and vendor files. It writes nothing. */
export function auditAgentConfiguration(options: AuditOptions = {}): AgentConfigurationAudit {
  const workspace = existingWorkspace(options);
  const workingDirectory = realPath(hostPath(options.workingDirectory ?? '.', options));
  const policy = loadAiIgnorePolicy({ workspace });
  const suppressed: SuppressedEvent[] = [];
  const loading = {
    ...options,
    workspace,
    workingDirectory,
    aiIgnorePolicy: policy,
    onSuppressed: (event: SuppressedEvent) => void suppressed.push(event),
  };
  const instructions = discoverAgentInstructions(loading);
  const catalog = loadCatalog(loading);
  const vendorAssets = findVendorAssets(options, policy);
  const findings = sortedFindings([
    ...policy.diagnostics,
    ...instructions.diagnostics,
    ...catalog.diagnostics,
    ...catalog.sources.flatMap(unfinishedFindings),
    ...vendorAssets.flatMap(vendorFinding),
  ]);
  const counts = new Map<SkillSource, number>();
  for (const { source } of catalog.skills) counts.set(source, (counts.get(source) ?? 0) + 1);

  return {
    valid: hasNoErrors(findings),
    workspace,
    workingDirectory,
    instructions: {
      bytes: Buffer.byteLength(instructions.content),
      sources: instructions.sources.map(({ path, realPath, bytes, truncated }) => ({
        path,
        realPath,
        bytes,
        truncated,
      })),
    },
    skills: {
      names: catalog.skills.map(({ name }) => name),
      sources: catalog.sources.map((source) => {
        const { aiIgnorePolicy: _, ...place } = source;
        return { ...place, skillCount: counts.get(source) ?? 0 };
      }),
    },
    aiIgnore: {
      ...(policy.path && lstatIfExists(policy.path) && { path: policy.path }),
      ruleCount: policy.rules.length,
      suppressed,
      ...surveyIgnored(policy),
    },
    vendorAssets,
    migrationOpportunities: vendorAssets
      .filter(({ scope, status }) => scope === 'workspace' && status === 'separate')
      .map(({ vendor, kind, path }) => ({ vendor, kind, path, target: join(workspace, neutralPath(kind)) })),
    findings,
  };
}
