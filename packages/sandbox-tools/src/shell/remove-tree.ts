import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { systemProgram } from './host-programs.ts';

/** Removes a folder that commands have written in. They may have left parts of it read-only, as Go's cache is. */
export function removeTree(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    spawnSync(systemProgram('chmod', []), ['-R', 'u+rwX', path]);
    rmSync(path, { recursive: true, force: true });
  }
}
