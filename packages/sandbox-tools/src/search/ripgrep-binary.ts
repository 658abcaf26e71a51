import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { promisify } from 'node:util';
import { realPathOrSpelling } from '@skillbelt/policy/internal/paths';
import type { Jail } from '../jail/jail.ts';

const OLDEST_MAJOR_VERSION = 14;

let onPath: { variable: string; programs: string[] } | undefined;
const recentEnough = new Map<string, Promise<boolean>>();

/**
 * The ripgrep to run: the machine's own if it is recent, since it walks large trees faster, else the bundled one.
 * It runs outside the sandbox, so one that the workspace could have supplied is passed over.
 */
export async function findRipgrep(jail: Jail): Promise<string> {
  for (const program of programsOnPath()) {
    if (jail.rootOf(program) === undefined && (await isRecent(program))) return program;
  }
  return (await import('@vscode/ripgrep')).rgPath;
}

function programsOnPath(): string[] {
  const variable = process.env.PATH ?? '';
  if (onPath?.variable !== variable) {
    const programs = variable
      .split(delimiter)
      .filter((folder) => isAbsolute(folder) && !folder.includes('node_modules'))
      .map((folder) => join(folder, process.platform === 'win32' ? 'rg.exe' : 'rg'))
      // A link could lend the name to any other program.
      .filter((program) => existsSync(program) && /[\\/]rg(\.exe)?$/.test(realPathOrSpelling(program)));
    onPath = { variable, programs: programs.map(realPathOrSpelling) };
  }
  return onPath.programs;
}

function isRecent(program: string): Promise<boolean> {
  const answer =
    recentEnough.get(program) ??
    promisify(execFile)(program, ['--version'], { timeout: 5000, windowsHide: true }).then(
      ({ stdout }) => Number(/^ripgrep (\d+)/.exec(stdout)?.[1]) >= OLDEST_MAJOR_VERSION,
      () => false,
    );
  recentEnough.set(program, answer);
  return answer;
}
