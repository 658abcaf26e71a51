import { cpSync, mkdirSync, readdirSync, readlinkSync, rmdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { evaluateAiIgnorePath, loadAiIgnorePolicy, SkillbeltError } from '@skillbelt/policy';
import { describeIgnored } from '@skillbelt/policy/internal/aiignore';
import { isInside, lstatIfExists, realPath } from '@skillbelt/policy/internal/paths';
import { publishFolder, withStaging } from '../publication/publish-folder.ts';
import { refuseOverlap } from './install-skill-bundle.ts';
import type { LeftOutEntry } from './list-entries.ts';
import { readBundle, realFolder } from './read-bundle.ts';
import { hasRecord, writeRecord } from './record.ts';
import { readSkillContent, type SkillContent } from './skill-content.ts';
import { changeSkill, existingWorkspace, hostPath, skillsRoot, type WorkspaceOptions } from './skills-root.ts';

/** A workspace skill or a draft of it. Keep the `digest` of an export: the update needs it. */
export interface SkillDraft extends SkillContent {
  /** The skill's name. */
  name: string;
  /** The folder that holds the skill or the draft. */
  directory: string;
}

/** Copies `<workspace>/.agents/skills/<name>` to a new folder, where it can be edited while the skill stays in use. */
export async function exportWorkspaceDraft(
  name: string,
  destination: string,
  homes: WorkspaceOptions = {},
): Promise<SkillDraft> {
  const root = skillsRoot({ ...homes, scope: 'workspace' });
  const directory = realPath(hostPath(destination, homes));
  if (isInside(root, directory)) {
    throw new SkillbeltError(
      'source-overlaps-target',
      `A draft in ${root} would load as a skill. Export it elsewhere.`,
    );
  }
  const policy = loadAiIgnorePolicy({ workspace: existingWorkspace(homes) });
  return changeSkill(root, name, (skill) => {
    const decision = evaluateAiIgnorePath(policy, realFolder(skill));
    if (decision.ignored) throw new SkillbeltError('path-ignored', describeIgnored(skill, decision, policy));
    const existing = lstatIfExists(directory);
    if (existing && !(existing.isDirectory() && readdirSync(directory).length === 0)) {
      throw new SkillbeltError('draft-exists', `${directory} already exists. Export to a new or an empty folder.`);
    }
    mkdirSync(dirname(directory), { recursive: true });
    return withStaging(directory, (staging) => {
      const content = readSkillContent(skill, { policy, copyTo: staging });
      if (existing) rmdirSync(directory);
      publishFolder(staging, directory, () => false);
      return { name, directory, ...content };
    });
  });
}

/** Replaces a workspace skill with its draft, provided that the skill still has the digest taken at export. */
export async function updateWorkspace(
  name: string,
  draft: string,
  expectedDigest: string,
  homes: WorkspaceOptions = {},
): Promise<SkillDraft> {
  const root = skillsRoot({ ...homes, scope: 'workspace' });
  const policy = loadAiIgnorePolicy({ workspace: existingWorkspace(homes) });
  return changeSkill(root, name, (directory) => {
    // This is computed first, and covers ignored files too, so that any later edit is noticed.
    const oldDigest = digestOf(realFolder(directory));
    const current = readSkillContent(directory, { policy });
    if (current.digest !== expectedDigest) {
      const message = `${directory} does not have the digest taken at export. Export it again, and bring your edits over.`;
      throw new SkillbeltError('skill-changed', message);
    }
    const { source, name: drafted } = readBundle(hostPath(draft, homes), { fallbackName: name });
    if (drafted !== name && drafted !== readBundle(directory).name) {
      throw new SkillbeltError('bundle-invalid', `The draft in ${source} is of the skill ${drafted}, not ${name}.`);
    }
    refuseOverlap(source, directory);
    return withStaging(directory, (staging) => {
      const content = readSkillContent(source, { whole: true, copyTo: staging });
      carryOver(current.leftOut, directory, staging);
      if (hasRecord(directory)) writeRecord(staging, { name, source, ...content });
      // An editor takes no lock, so the old folder is deleted only if neither folder has changed.
      const newDigest = digestOf(staging);
      const backup = publishFolder(
        staging,
        directory,
        (previous) => digestOf(previous) === oldDigest && digestOf(directory) === newDigest,
      );
      if (!backup) return { name, directory, ...content };
      const message = `${directory} changed while it was being updated. Check it: the skill from before is kept in ${backup}.`;
      throw new SkillbeltError('publication-unconfirmed', message);
    });
  });
}

function digestOf(folder: string): string {
  return readSkillContent(folder).digest;
}

/** Brings along what the export left out, which the update would otherwise delete. */
function carryOver(entries: LeftOutEntry[], skill: string, staging: string): void {
  for (const { path, reason } of entries) {
    if (reason === 'generated') continue;
    const [from, to] = [join(skill, path), join(staging, path)];
    if (lstatIfExists(to)) {
      throw new SkillbeltError('draft-conflict', `The export left out ${path}, so the draft cannot replace it.`);
    }
    mkdirSync(dirname(to), { recursive: true });
    // `cpSync` cannot start from a dangling link.
    if (reason === 'link') symlinkSync(readlinkSync(from), to);
    else cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
  }
}
