import { join } from 'node:path';
import { loadAiIgnorePolicy, SkillbeltError } from '@skillbelt/policy';
import { isInside, lstatIfExists, realPath } from '@skillbelt/policy/internal/paths';
import type { Diagnostic } from '@skillbelt/skill-format';
import { publishFolder, withStaging } from '../publication/publish-folder.ts';
import { type FindBundleOptions, findBundle } from './find-bundle.ts';
import { readBundle } from './read-bundle.ts';
import { writeRecord } from './record.ts';
import { readSkillContent, type SkillContent } from './skill-content.ts';
import { changeSkillsRoot, hostPath, isUnchangedInstall, type SkillsRootOptions, skillsRoot } from './skills-root.ts';

/** Where to install a skill, and where to look for a bare name. */
export interface InstallSkillOptions extends SkillsRootOptions, FindBundleOptions {
  /** Replace a skill of the same name. Unless that is an unchanged install, it is kept as a backup. False by default. */
  replaceExisting?: boolean | undefined;
  /** Refuse a skill that breaks the Agent Skills specification. False by default. */
  strict?: boolean | undefined;
}

/** A skill that has been copied into place. */
export interface InstalledSkill extends SkillContent {
  /** The skill's name. */
  name: string;
  /** The folder in which the skill is now installed. */
  directory: string;
  /** The folder that it was copied from. */
  source: string;
  /** Whether it took the place of an existing folder. */
  replaced: boolean;
  /** Where the replaced folder is kept. */
  backup?: string;
  /** Warnings about its `SKILL.md`. */
  diagnostics: Diagnostic[];
}

/** Copies a skill's folder, given by path or bare name, to `<root>/<its front matter name>`. It never uses the network. */
export async function installSkillBundle(source: string, options: InstallSkillOptions = {}): Promise<InstalledSkill> {
  const bundle = readBundle(findBundle(source, options), options);
  const root = skillsRoot(options);
  const directory = join(root, bundle.name);
  refuseOverlap(bundle.source, directory);
  const policy = loadAiIgnorePolicy({ workspace: hostPath('.', options) });
  return changeSkillsRoot(root, () => {
    const replaced = lstatIfExists(directory) !== undefined;
    if (replaced && options.replaceExisting !== true) {
      throw new SkillbeltError(
        'skill-exists',
        `${directory} already exists. To replace it, give replaceExisting or --replace.`,
      );
    }
    return withStaging(directory, (staging) => {
      const content = readSkillContent(bundle.source, { policy, whole: true, copyTo: staging });
      writeRecord(staging, { ...bundle, ...content });
      const backup = publishFolder(staging, directory, isUnchangedInstall);
      return { ...bundle, directory, ...content, replaced, ...(backup && { backup }) };
    });
  });
}

/** Refuses a real `source` and a `target` of which one holds the other, since publishing would alter the source. */
export function refuseOverlap(source: string, target: string): void {
  // The real path settles letter case. A link is replaced itself, so where it leads does not matter.
  const place = lstatIfExists(target)?.isSymbolicLink() ? target : realPath(target);
  if (isInside(place, source) || isInside(source, place)) {
    throw new SkillbeltError(
      'source-overlaps-target',
      `${source} cannot be copied to ${target}, because one holds the other.`,
    );
  }
}
