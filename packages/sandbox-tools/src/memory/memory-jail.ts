import { join, resolve } from 'node:path';
import { isInside, relativeInside, toPosixPath } from '@skillbelt/policy/internal/paths';
import type { FileToolOptions } from '../files/read-history.ts';
import { FILE_TOOL_OPTIONS } from '../files/read-history.ts';
import { Jail } from '../jail/jail.ts';
import { kind, type OptionKinds } from '../options/option-kinds.ts';
import { printable } from '../output/truncate.ts';
import { type MemoryFolders, type MemoryPlace, memoryFolders } from './memory-folders.ts';
import { FORMAT_FILE } from './memory-format.ts';

/** The options of the memory tools. */
export interface MemoryOptions extends FileToolOptions, MemoryPlace {}

export const MEMORY_OPTIONS: OptionKinds<MemoryOptions> = {
  ...FILE_TOOL_OPTIONS,
  directory: kind.path,
  user: kind.text,
};

/** The jail of the memory tools: one writable folder, which the model knows as `/memories`. */
export class MemoryJail extends Jail {
  readonly root: string;
  readonly #isHostsChoice: boolean;
  readonly folders: MemoryFolders;

  constructor(options: MemoryOptions) {
    const folders = memoryFolders(options);
    super({ ...options, scratch: undefined, withheldDirectories: options.user === undefined ? folders.withheld : [] });
    this.#isHostsChoice = Boolean(options.directory);
    this.folders = folders;
    this.root = folders.own;
  }

  override readableRoots(): string[] {
    return [this.root];
  }

  override writableRoots(): string[] {
    return [this.root];
  }

  /** A host that keeps the notes in `.agents/memory` means them to be written. */
  override protectedPaths(): string[] {
    const paths = super.protectedPaths().filter((path) => !(this.#isHostsChoice && isInside(path, this.root)));
    return [...paths, join(this.root, FORMAT_FILE)];
  }

  override absolute(path: string): string {
    return resolve(
      this.root,
      isInside(this.root, resolve('/', path)) ? path : path.replace(/^\/?memories(?:\/+|$)/, ''),
    );
  }

  override display(real: string): string {
    return printable(toPosixPath(join('/memories', relativeInside(this.root, real) ?? '')));
  }
}
