// Records of work that must be finished, should the host die. They last no longer than that work.
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { hostFolder, UNFINISHED } from './host-folder.ts';

type Kind = 'guard' | 'write-back';

/** A host of another release may find the records. It reads only those of its own version. */
const ENDING = `.v1${UNFINISHED}`;

/** A new name for a record. */
export function unfinishedFile(kind: Kind): string {
  return join(hostFolder(), `${kind}-${randomUUID()}${ENDING}`);
}

/** Writes or replaces a record, in one step. */
export function saveUnfinished(file: string, data: unknown): void {
  try {
    writeFileSync(`${file}.new`, serialize(data));
    renameSync(`${file}.new`, file);
  } catch (error) {
    rmSync(`${file}.new`, { force: true });
    throw error;
  }
}

/** The records of one kind in a host's folder, each with the time of its saving. */
export function readUnfinished<Data>(folder: string, kind: Kind): { data: Data; savedAt: number }[] {
  const files = readdirSync(folder)
    .filter((name) => name.startsWith(kind) && name.endsWith(ENDING))
    .map((name) => join(folder, name));
  return files.map((file) => ({ data: deserialize(readFileSync(file)), savedAt: statSync(file).mtimeMs }));
}
