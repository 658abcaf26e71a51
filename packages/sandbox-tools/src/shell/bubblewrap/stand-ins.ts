// Only what exists can be mounted read-only. So a protected path that is missing gets an inert stand-in while commands
// run, and loses it when the last of them ends.
import { spawn } from 'node:child_process';
import { lutimesSync, mkdirSync, rmdirSync, unlinkSync, writeFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { basename, extname } from 'node:path';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { isMissing, lstatIfExists } from '@skillbelt/policy/internal/paths';
import { systemProgram } from '../host-programs.ts';
import { CLAIMS } from './claims.ts';

/** The modification time, in seconds, by which any process knows a stand-in. Whatever the user saves there changes it. */
const MARK = 1_000_000_002;

/** A `commondir` that names its own folder means to git what none does. An empty one is an error. */
const FILES: Record<string, string> = { '.aiignore': '', '.gitconfig': '', config: '', commondir: './\n' };

/** Waits for the host to die, and ends the claims and stand-ins that it left, by the steps of `Claim.end`. */
const JANITOR = `
while IFS= read -r -d '' path; do paths+=("$path"); done
sleep 0.2
rm -f "${CLAIMS}$0"-*
(set -C; : > "${CLAIMS}$$-janitor.busy")
for path in "\${paths[@]}"; do
  [[ -O $path && $(stat -c %Y "$path") == ${MARK} ]] || continue
  grep -qsF -D skip -- "$path" "${CLAIMS}"*.running || rmdir "$path" || rm "$path"
done
rm -f "${CLAIMS}$$-janitor.busy"`;

let janitor: { input: Socket; told: Set<string> } | undefined;

/** Whether what lies at a path is a stand-in of this user's, which nobody has changed. */
export function isStandIn(path: string): boolean {
  const stats = lstatIfExists(path);
  return stats?.mtimeMs === MARK * 1000 && stats.uid === process.getuid?.();
}

/** Puts a stand-in at a missing path. What the user has just put there stays. */
export function placeStandIn(path: string, isLastPart: boolean): void {
  const content = isLastPart ? contentFor(basename(path)) : undefined;
  try {
    if (content === undefined) mkdirSync(path);
    else writeFileSync(path, content, { flag: 'wx' });
    lutimesSync(path, MARK, MARK);
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  }
}

/** Removes the stand-in at a path. Anything else there stays. */
export function removeStandIn(path: string): void {
  try {
    if (!isStandIn(path)) return;
    if (lstatIfExists(path)?.isDirectory()) rmdirSync(path);
    else unlinkSync(path);
  } catch (error) {
    if (!isMissing(error) && errorCode(error) !== 'ENOTEMPTY') throw error;
  }
}

/** Has these stand-ins, and this process's claims, removed even if it is killed. */
export function removeAfterCrash(standIns: readonly string[]): void {
  if (!janitor?.input.writable) janitor = { input: startJanitor(), told: new Set() };
  for (const path of standIns) {
    if (!janitor.told.has(path)) janitor.input.write(`${path}\0`);
    janitor.told.add(path);
  }
}

function startJanitor(): Socket {
  const child = spawn(systemProgram('bash', []), ['--norc', '-c', JANITOR, String(process.pid)], {
    cwd: '/',
    env: { PATH: '/usr/bin:/bin:/run/current-system/sw/bin' },
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const input = child.stdin as Socket;
  // The janitor is a second line of defence: if it is lost, the next command starts another.
  for (const emitter of [child, input]) emitter.on('error', () => input.destroy());
  child.unref();
  input.unref?.();
  return input;
}

/** Undefined stands for a folder. */
function contentFor(name: string): string | undefined {
  if (Object.hasOwn(FILES, name)) return FILES[name];
  return extname(name) ? '' : undefined;
}
