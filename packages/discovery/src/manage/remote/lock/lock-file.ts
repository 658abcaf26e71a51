import { join } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';
import { isRecord } from '@skillbelt/skill-format/internal';
import * as z from 'zod/mini';
import { readTextFile } from '../../../scan/read-text-file.ts';
import { isPortableName } from '../../install/portable-name.ts';
import { insideWorkspace } from '../../install/skills-root.ts';
import { parseStored } from '../../install/stored-format.ts';
import { sha256 } from '../../publication/sha256.ts';
import { writeFileAtomic } from '../../publication/write-file.ts';
import type { PackageKind } from '../tree/list-files.ts';

export const MAX_LOCK_BYTES = 64 * 2 ** 20;

/** Plugins have a file of their own, since `skills` drops every top-level field that it does not know. */
const FORMATS = {
  skill: { file: 'skills-lock.json', key: 'skills', version: 2 },
  plugin: { file: 'plugins-lock.json', key: 'plugins', version: 1 },
} as const;

/** Where something came from, in the fields of the lock file. */
export interface LockedSource {
  source: string;
  sourceType: string;
  sourceUrl?: string | undefined;
  ref?: string | undefined;
}

/** One entry of a lock file. Fields that another tool wrote are kept. */
export interface LockEntry extends LockedSource {
  /** The path of a skill's `SKILL.md` in its source. */
  skillPath?: string | undefined;
  /** The folder of a plugin in its source. */
  pluginPath?: string | undefined;
  /** The marketplace that listed the plugin, and its folder there. */
  marketplace?: (LockedSource & { path: string }) | undefined;
  /** What the marketplace's entry said of the plugin. */
  definition?: Record<string, unknown> | undefined;
  wellKnownDigest?: string | undefined;
  computedHash: string;
  commit?: string | undefined;
  /** The tools whose folders hold a link to the skill. */
  agents?: string[] | undefined;
}

const text = z.optional(z.string());
const source = { source: z.string(), sourceType: z.string(), sourceUrl: text, ref: text };

export const entrySchema: z.ZodMiniType<LockEntry> = z.object({
  ...source,
  skillPath: text,
  pluginPath: text,
  marketplace: z.optional(z.object({ ...source, path: z.string() })),
  definition: z.optional(z.record(z.string(), z.unknown())),
  wellKnownDigest: text,
  computedHash: z.string(),
  commit: z.optional(z.string().check(z.regex(/^[\da-f]{40}$/))),
  agents: z.optional(z.array(z.string())),
});

/** A workspace's skills or its plugins: their lock file, and the folder that holds them. */
export class LockFile {
  readonly workspace: string;
  readonly kind: PackageKind;
  readonly fileName: string;
  /** Relative to the workspace. */
  readonly folder: string;

  constructor(workspace: string, kind: PackageKind) {
    this.workspace = workspace;
    this.kind = kind;
    this.fileName = FORMATS[kind].file;
    this.folder = `.agents/${FORMATS[kind].key}`;
  }

  /** The real path of the folder that holds them. */
  get root(): string {
    return insideWorkspace(this.workspace, this.folder);
  }

  get exists(): boolean {
    return lstatIfExists(join(this.workspace, this.fileName)) !== undefined;
  }

  read(): Map<string, LockEntry> {
    if (!this.exists) return new Map();
    const { key, version } = FORMATS[this.kind];
    const path = insideWorkspace(this.workspace, this.fileName);
    const data = parseJson(path);
    if (this.kind === 'skill' && isRecord(data) && data.version === 1) {
      const advice = 'The skills command, from its version 1.8, upgrades the file when it next installs.';
      throw new SkillbeltError(
        'lock-version-unknown',
        `${path} has version 1, and Skillbelt reads version 2. ${advice}`,
      );
    }
    const schema = z.object({ version: z.literal(version), [key]: z.record(z.string(), entrySchema) });
    parseStored({ kind: 'lock', version, schema }, path, data);
    // As they were written, so that each keeps its other fields and their order.
    return new Map(Object.entries((data as Record<string, Record<string, LockEntry>>)[key] ?? {}));
  }

  write(entries: ReadonlyMap<string, LockEntry>): void {
    const { key, version } = FORMATS[this.kind];
    const sorted = Object.fromEntries([...entries].sort(([a], [b]) => (a < b ? -1 : 1)));
    const json = JSON.stringify({ version, [key]: sorted }, null, 2);
    writeFileAtomic(insideWorkspace(this.workspace, this.fileName), `${json}\n`);
  }
}

/** The lock files of a workspace, which is given by its real path. */
export function lockFiles(workspace: string): [skills: LockFile, plugins: LockFile] {
  return [new LockFile(workspace, 'skill'), new LockFile(workspace, 'plugin')];
}

/** The folder of a locked name, as `skills` spells it. A name with no Latin letter or digit keeps its own spelling. */
export function folderName(name: string): string {
  const plain = name.toLowerCase().replace(/[^a-z\d._]+/g, '-');
  const trimmed = plain.slice(0, 200).replace(/^[.-]+|[.-]+$/g, '');
  return trimmed || (isPortableName(name) ? name : sha256(name).slice(-12));
}

function parseJson(path: string): unknown {
  const json = readTextFile(path, MAX_LOCK_BYTES);
  try {
    return JSON.parse(json);
  } catch (cause) {
    const fault = /^<{7} /m.test(json) ? 'it holds a merge conflict' : errorMessage(cause);
    throw new SkillbeltError('lock-invalid', `${path} cannot be read: ${fault}. Repair it, or restore it from git.`);
  }
}
