import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { realPathIfPossible } from '@skillbelt/policy/internal/paths';

/** A private folder of one conversation, and the path under which commands and the model know it. */
export interface ScratchFolder {
  real: string;
  shown: string;
}

/** A conversation's temporary folder and home folder, as the file tools need to know them. */
export interface ScratchArea {
  /** The folders that exist. There are none before their first use. */
  readonly folders: readonly ScratchFolder[];
  /** The real path behind an absolute path that the model gives, if that lies in the scratch area. */
  locate(path: string, roots: readonly string[]): string | undefined;
}

/** The folder that holds the scratch areas of all of this user's processes. No root opens it. */
export function scratchParent(): string {
  return join(realPathIfPossible(tmpdir()), `skillbelt-scratch-${process.getuid?.() ?? 'user'}`);
}
