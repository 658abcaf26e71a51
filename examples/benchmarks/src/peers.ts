import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

const PEERS = join(import.meta.dirname, '../peers');

/** A path in the peers' `node_modules`. They are installed on first use, apart from the workspace. */
export function peerPath(...segments: string[]): string {
  const modules = join(PEERS, 'node_modules');
  if (!existsSync(modules)) {
    execFileSync('npm', ['install', '--ignore-scripts', '--no-package-lock'], { cwd: PEERS, stdio: ['ignore', 2, 2] });
  }
  return join(modules, ...segments);
}
