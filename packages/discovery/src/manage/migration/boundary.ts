import type { Stats } from 'node:fs';
import { join, resolve } from 'node:path';
import { type AiIgnorePolicy, evaluateAiIgnorePath, SkillbeltError } from '@skillbelt/policy';
import { describeIgnored } from '@skillbelt/policy/internal/aiignore';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';
import { isPortableName } from '../install/portable-name.ts';
import { SKILLS_FOLDER } from '../install/skills-root.ts';
import { WORKSPACE_LOCATIONS } from '../vendor-locations.ts';
import type { MigrationAction } from './plan-format.ts';

/** The workspace of a migration, by its real path, and its ignore policy. */
export interface Boundary {
  workspace: string;
  policy: AiIgnorePolicy;
}

/** What an action makes. */
export type TargetKind = 'directory' | 'file' | 'skill';

export const NEUTRAL_FILES = ['AGENTS.md', '.agents/AGENTS.md', '.aiignore'];
const NEUTRAL_FOLDERS = ['.agents', SKILLS_FOLDER];

/** The kind of thing that an operation makes. */
export function kindOf(operation: MigrationAction['operation']): TargetKind {
  if (operation === 'create-directory') return 'directory';
  return operation.endsWith('-skill') ? 'skill' : 'file';
}

/** Refuses a target that is not one of the vendor-neutral paths for its kind. */
export function checkTargetPath(target: string, kind: TargetKind): void {
  const below = target.startsWith(`${SKILLS_FOLDER}/`) ? target.slice(SKILLS_FOLDER.length + 1).split('/') : [];
  const inSkills = below.length > 0 && below.every(isPortableName);
  const allowed = {
    directory: inSkills || NEUTRAL_FOLDERS.includes(target),
    file: inSkills || NEUTRAL_FILES.includes(target),
    skill: inSkills && below.length === 1,
  };
  if (allowed[kind]) return;
  const message = `A migration writes only ${NEUTRAL_FILES.join(', ')} and below ${SKILLS_FOLDER}, not ${target}.`;
  throw new SkillbeltError('outside-boundary', message);
}

/** Refuses a source that is not a vendor's asset of the right kind, or that is a link, ignored or missing. */
export function checkSource({ workspace, policy }: Boundary, source: string, kind: TargetKind): void {
  const isVendors = WORKSPACE_LOCATIONS.some(
    (location) => (location.kind === 'skills') === (kind === 'skill') && `${source}/`.startsWith(`${location.path}/`),
  );
  if (!isVendors || source.split(/[/\\]/).includes('..')) {
    throw new SkillbeltError('outside-boundary', `${source} is not among the vendor paths that a migration reads.`);
  }
  const stats = statWithoutLinks(workspace, source);
  if (!stats) throw new SkillbeltError('source-changed', `${source} no longer exists.`);
  checkKind(source, stats, kind);
  checkNotIgnored(policy, source);
}

/** Refuses a folder where a file must be, and the like. */
export function checkKind(path: string, stats: Stats, kind: TargetKind): void {
  if (kind === 'file' ? stats.isFile() : stats.isDirectory()) return;
  throw new SkillbeltError('wrong-kind', `${path} is not a ${kind === 'file' ? 'file' : 'folder'}.`);
}

/** Refuses a path whose text an ignore rule keeps from agents. */
export function checkNotIgnored(policy: AiIgnorePolicy, path: string): void {
  const decision = evaluateAiIgnorePath(policy, path);
  if (!decision.ignored) return;
  throw new SkillbeltError('path-ignored', describeIgnored(resolve(policy.workspace, path), decision, policy));
}

/** What is at `path`, if anything. Refuses a link at any step below the workspace, and a file where a folder must be. */
export function statWithoutLinks(workspace: string, path: string): Stats | undefined {
  let stats: Stats | undefined;
  let relativePath = '';
  for (const part of path.split('/')) {
    if (stats) checkKind(relativePath, stats, 'directory');
    relativePath += relativePath ? `/${part}` : part;
    stats = lstatIfExists(join(workspace, relativePath));
    if (!stats) return undefined;
    if (stats.isSymbolicLink())
      throw new SkillbeltError('unsafe-link', `${relativePath} is a link, and a migration follows none.`);
  }
  return stats;
}
