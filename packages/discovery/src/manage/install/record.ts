import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';
import * as z from 'zod/mini';
import { RECORD_FILE } from '../../scan/own-names.ts';
import { readTextFile } from '../../scan/read-text-file.ts';
import type { SkillFile } from './skill-content.ts';
import { parseStored } from './stored-format.ts';

const VERSION = 1;
const MAX_BYTES = 64 * 1024 * 1024;

/** What was installed, and from where. */
export interface InstallRecord {
  name: string;
  source: string;
  digest: string;
  files: SkillFile[];
}

function schema(): z.ZodMiniType<InstallRecord> {
  return z.object({
    version: z.literal(VERSION),
    name: z.string(),
    source: z.string(),
    digest: z.string(),
    files: z.array(z.object({ path: z.string(), digest: z.string(), executable: z.boolean() })),
  });
}

/** Writes the record into a staging folder. */
export function writeRecord(staging: string, { name, source, digest, files }: InstallRecord): void {
  const text = JSON.stringify({ version: VERSION, name, source, digest, files }, null, 2);
  writeFileSync(join(staging, RECORD_FILE), `${text}\n`, { flag: 'wx', flush: true });
}

/** Whether `folder` is a real folder with an install record in it. A link leads to a copy that somebody else manages. */
export function hasRecord(folder: string): boolean {
  return Boolean(lstatIfExists(folder)?.isDirectory() && lstatIfExists(join(folder, RECORD_FILE))?.isFile());
}

/** The record in `folder`. Throws if it is damaged or of another version. */
export function readRecord(folder: string): InstallRecord {
  const path = join(folder, RECORD_FILE);
  let data: unknown;
  try {
    data = JSON.parse(readTextFile(path, MAX_BYTES));
  } catch (cause) {
    throw new SkillbeltError('record-invalid', `${path} cannot be read: ${errorMessage(cause)}`, { cause });
  }
  return parseStored({ kind: 'record', version: VERSION, schema: schema() }, path, data);
}
