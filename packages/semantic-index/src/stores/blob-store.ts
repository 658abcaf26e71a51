import { resolve } from 'node:path';
import { writeFileAtomic } from '@skillbelt/discovery/internal';
import { expandHome } from '@skillbelt/policy/internal/paths';
import type { SkillIndexStore } from '../store-contract.ts';
import { readIfExists } from '../table/container.ts';
import { decodeIndex, encodeIndex } from '../table/index-file.ts';
import { SkillTable } from '../table/skill-table.ts';
import { updateTable } from '../table/update-table.ts';
import { extendGraph } from '../vectors/graph.ts';

export const DEFAULT_INDEX_FILE = '.skillbelt/skills-index';

/** Storage for one value of bytes, such as an object in a bucket or a row in a table. */
export interface BlobStoreOptions {
  /** Names the storage in messages and in a build's result. */
  location: string;
  /** The bytes last written, or nothing. */
  read(): Promise<Uint8Array | undefined>;
  /** Replaces the value by these parts, joined. No reader may see half of it. */
  write(parts: Uint8Array[]): Promise<void>;
}

/** A store that keeps the index file's bytes anywhere, and searches them in memory. */
export function blobStore(blob: BlobStoreOptions): SkillIndexStore {
  return {
    location: blob.location,
    async read() {
      const bytes = await blob.read();
      return bytes && decodeIndex(bytes, blob.location);
    },
    async write(update) {
      const table = await updateTable(update.base instanceof SkillTable ? update.base : undefined, update);
      const { columns } = table;
      const graph = table.outgrowsScan
        ? await extendGraph(columns.graph, columns.vectors, update.signal)
        : { bytes: new Uint8Array(), labels: new Uint32Array(table.info.skills) };
      await blob.write(encodeIndex(table.info, { ...columns, graph }));
    },
  };
}

/** The store that is one file. */
export function fileStore(file: string): SkillIndexStore {
  return blobStore({
    location: file,
    read: async () => readIfExists(file),
    write: async (parts) => writeFileAtomic(file, parts),
  });
}

/** Where the index file is. A relative path is relative to the workspace. */
export function indexPath(workspace: string, file = DEFAULT_INDEX_FILE, userDirectory?: string): string {
  return resolve(workspace, expandHome(file, userDirectory));
}
