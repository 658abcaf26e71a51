// Only what exists can be mounted read-only. So a protected path that is missing gets an inert stand-in while commands
// run, and loses it when the last of them ends.
import { spawn } from 'node:child_process';
import { mkdirSync, rmdirSync, unlinkSync, writeFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { basename, extname } from 'node:path';
import { errorCode, isMissing, lstatIfExists } from '@skillbelt/policy/internal';
import { systemProgram } from '../host-programs.ts';

/** A `commondir` that names its own folder means to git what none does. An empty one is an error. */
const FILES: Record<string, string> = { '.aiignore': '', '.gitconfig': '', config: '', commondir: './\n' };

/** Outlives a host that is killed, and removes the stand-ins that the host left. */
const JANITOR = `
declare -A held
while IFS= read -r -d '' path && IFS= read -r -d '' size; do held[$path]=$size; done
sleep 0.2
for path in "\${!held[@]}"; do
  case \${held[$path]} in
    folder) rmdir -- "$path" ;;
    [0-9]*) find "$path" -maxdepth 0 -type f -size "\${held[$path]}c" -delete ;;
  esac
done`;

const held = new Map<string, { users: number; content: string | undefined }>();
let janitor: Socket | undefined;

/** Whether a running command has a stand-in at this path. */
export function isPlaceholder(path: string): boolean {
  return held.has(path);
}

/** Puts a stand-in at a missing path, or shares the one that is there. The result gives it up. */
export function holdPlaceholder(path: string, isLastPart: boolean): () => void {
  const placeholder = held.get(path) ?? { users: 0, content: isLastPart ? contentFor(basename(path)) : undefined };
  const { content } = placeholder;
  if (!lstatIfExists(path)) {
    if (content === undefined) mkdirSync(path);
    else writeFileSync(path, content, { flag: 'wx' });
    tellJanitor(path, content === undefined ? 'folder' : String(content.length));
  }
  held.set(path, placeholder);
  placeholder.users++;
  return () => {
    if (--placeholder.users > 0) return;
    held.delete(path);
    removeIfUnused(path, content);
    tellJanitor(path, 'gone');
  };
}

/** Undefined stands for a folder. */
function contentFor(name: string): string | undefined {
  return Object.hasOwn(FILES, name) ? FILES[name] : extname(name) ? '' : undefined;
}

/** What the user has put there in the meantime stays. */
function removeIfUnused(path: string, content: string | undefined): void {
  try {
    const stats = lstatIfExists(path);
    if (content === undefined) rmdirSync(path);
    else if (stats?.isFile() && stats.size === content.length) unlinkSync(path);
  } catch (error) {
    if (!isMissing(error) && errorCode(error) !== 'ENOTEMPTY') throw error;
  }
}

function tellJanitor(path: string, state: string): void {
  if (!janitor?.writable) {
    const env = { PATH: '/usr/bin:/bin:/run/current-system/sw/bin' };
    const child = spawn(systemProgram('bash', []), ['--norc', '-c', JANITOR], {
      cwd: '/',
      env,
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    const input = child.stdin as Socket;
    // The janitor is a second line of defence: if it is lost, the next stand-in starts another.
    for (const emitter of [child, input]) emitter.on('error', () => input.destroy());
    child.unref();
    input.unref?.();
    janitor = input;
  }
  janitor.write(`${path}\0${state}\0`);
}
