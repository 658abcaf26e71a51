// All that the shell keeps on disk lies in one folder for each host process. The watcher, a small bash process, waits
// until the host ends or dies. It then kills what is still running, and recovers or removes that folder.
import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync } from 'node:fs';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { makePrivateFolder } from '@skillbelt/policy/internal/paths';
import { scratchParent } from '../../jail/scratch-area.ts';
import { hostPrefix } from '../host-identity.ts';
import { systemProgram } from '../host-programs.ts';
import { removeTree } from '../remove-tree.ts';

/** The extension of a file in the host folder that describes work which must be finished, should the host die. */
export const UNFINISHED = '.unfinished';

/** It reads pairs of words from the host: `+` or `-` and a process to kill, or `run` and a word of the recovery command. */
const WATCHER = `
while IFS= read -r -d '' verb && IFS= read -r -d '' word; do
  case $verb in +) pids+=" $word ";; -) pids=\${pids/ $word /};; run) recovery+=("$word");; esac
done
[[ $pids ]] && kill -KILL -- $pids
unfinished=("$0"/*${UNFINISHED})
if [[ -e $unfinished ]]; then sleep 0.1; [[ $recovery ]] && "\${recovery[@]}" "$0"
else rm -rf "$0" || { chmod -R u+rwX "$0"; rm -rf "$0"; }; fi
rmdir "\${0%/*}"`;

let current: { path: string; watcher: Socket | undefined } | undefined;
let recovery: readonly string[] = [];

/** This process's folder, which is made on first use. */
export function hostFolder(): string {
  if (current && existsSync(current.path)) return current.path;
  const parent = scratchParent();
  if (!makePrivateFolder(parent)) {
    const message = `The command was not run: ${parent} is not a private folder of this user's. Remove it, or set TMPDIR to another folder.`;
    throw new SkillbeltError('scratch-unavailable', message);
  }
  if (!current) process.once('exit', removeIfFinished);
  current?.watcher?.end();
  const path = mkdtempSync(join(parent, hostPrefix()));
  current = { path, watcher: process.platform === 'win32' ? undefined : startWatcher(path) };
  for (const word of recovery) tell('run', word);
  return path;
}

/** Names the command that finishes this process's work if it dies. Without one, the next host does. */
export function recoverWith(command: readonly string[]): void {
  if (recovery.length > 0) return;
  recovery = command;
  for (const word of command) tell('run', word);
}

/** Has the watcher kill a process, or a group if the id is negative, should the host end. Disposing of the result cancels that. */
export function killWithHost(pid: number): Disposable {
  hostFolder();
  tell('+', String(pid));
  return { [Symbol.dispose]: () => tell('-', String(pid)) };
}

function tell(verb: string, word: string): void {
  current?.watcher?.write(`${verb}\0${word}\0`);
}

function startWatcher(folder: string): Socket {
  const child = spawn(systemProgram('bash', []), ['--norc', '-c', WATCHER, folder], {
    cwd: '/',
    env: { PATH: '/usr/bin:/bin:/run/current-system/sw/bin' },
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const input = child.stdin as Socket;
  // If the watcher is lost, the next host to start cleans up.
  for (const emitter of [child, input]) emitter.on('error', () => input?.destroy());
  child.unref();
  return input?.unref();
}

function removeIfFinished(): void {
  try {
    if (current && !readdirSync(current.path).some((name) => name.endsWith(UNFINISHED))) removeTree(current.path);
  } catch {
    // A background command is still writing there. The watcher tries again once that has been killed.
  }
}
