import { basename, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { loadAiIgnorePolicy, SkillbeltError } from '@skillbelt/policy';
import { checkOptions } from '@skillbelt/policy/internal/errors';
import { lstatIfExists, realPathIfPossible } from '@skillbelt/policy/internal/paths';
import type { Diagnostic } from '@skillbelt/skill-format';
import { ZipFile } from 'yazl';
import { isSkillFileName } from '../../scan/skill-file.ts';
import { readBundle } from '../install/read-bundle.ts';
import { hostPath, type WorkspaceOptions } from '../install/skills-root.ts';
import { sha256 } from '../publication/sha256.ts';
import { writeFileAtomic } from '../publication/write-file.ts';
import { type OptionRules, rule } from '../remote/option-rules.ts';
import { type FileToPack, filesToPack, type UnpackedEntry } from './files-to-pack.ts';

/** Where a `.skill` file goes, and how strictly the skill is checked. */
export interface PackSkillOptions extends WorkspaceOptions {
  /** The folder that receives `NAME.skill`. The workspace by default. */
  outputDirectory?: string | undefined;
  /** Refuses a skill that breaks the specification. False by default. */
  strict?: boolean | undefined;
}

/** A `.skill` file that `packSkill` wrote. */
export interface PackedSkill {
  /** The skill's name, which is also that of the one folder in the archive. */
  name: string;
  /** The absolute path of the archive. */
  path: string;
  /** Its size in bytes. */
  size: number;
  /** Its digest, as `sha256:<hex>`. */
  digest: string;
  /** The files in it, relative to the skill's folder. */
  files: string[];
  /** What the folder holds and the archive does not, with the reasons. */
  leftOut: UnpackedEntry[];
  /** Warnings about the `SKILL.md`. */
  diagnostics: Diagnostic[];
}

const RULES: OptionRules<PackSkillOptions> = {
  workspace: rule.path,
  userDirectory: rule.path,
  outputDirectory: rule.path,
  strict: rule.flag,
};

export async function packSkill(skillPath: string, options: PackSkillOptions = {}): Promise<PackedSkill> {
  checkOptions('packSkill', options, RULES);
  const { name, source, diagnostics } = readBundle(skillFolder(hostPath(skillPath, options)), options);
  const { files, leftOut } = filesToPack(source, loadAiIgnorePolicy({ workspace: hostPath('.', options) }));
  const archive = await zip(name, files);
  const path = join(hostPath(options.outputDirectory ?? '.', options), `${name}.skill`);
  if (lstatIfExists(path)?.isDirectory()) {
    throw new SkillbeltError('wrong-kind', `${path} is a folder. Remove it, or choose another output folder.`);
  }
  writeFileAtomic(path, archive);
  const paths = files.map((file) => file.path);
  return { name, path, size: archive.length, digest: sha256(archive), files: paths, leftOut, diagnostics };
}

/** The real folder that the user means, who may name a link to it, or its `SKILL.md`. */
function skillFolder(path: string): string {
  const isSkillFile = isSkillFileName(basename(path)) && lstatIfExists(path)?.isFile();
  return realPathIfPossible(isSkillFile ? dirname(path) : path);
}

/** Nothing of the machine goes in: no time, time zone, owner or umask. */
function zip(folder: string, files: FileToPack[]): Promise<Buffer> {
  // ZIP stores local time, so a date that is built in local time is the same in every zone.
  const fixedTime = { mtime: new Date(2000, 0, 1, 12), forceDosTimestamp: true };
  const archive = new ZipFile();
  for (const { path, bytes, executable } of files) {
    archive.addBuffer(bytes, `${folder}/${path}`, { ...fixedTime, mode: executable ? 0o100755 : 0o100644 });
  }
  archive.end();
  return buffer(archive.outputStream);
}
