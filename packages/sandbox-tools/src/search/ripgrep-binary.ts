import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { promisify } from 'node:util';
import { SkillbeltError } from '@skillbelt/policy';
import { realPathIfPossible } from '@skillbelt/policy/internal/paths';
import type { Jail } from '../jail/jail.ts';

const OLDEST_MAJOR_VERSION = 14;

let onPath: { variable: string; programs: string[] } | undefined;
const recentEnough = new Map<string, Promise<boolean>>();

/**
 * The ripgrep to run: the machine's own if it is recent, since it walks large trees faster, else the packaged one.
 * It runs outside the sandbox, so one that the workspace could have supplied is passed over.
 */
export async function findRipgrep(jail: Jail): Promise<string> {
  for (const program of programsOnPath()) {
    if (jail.rootOf(program) === undefined && (await isRecent(program))) return program;
  }
  return packagedRipgrep();
}

/** The ripgrep of `@vscode/ripgrep`, which finds it beside itself in `node_modules`, and so not from inside a bundle. */
export async function packagedRipgrep(): Promise<string> {
  try {
    return (await import('@vscode/ripgrep')).rgPath;
  } catch (cause) {
    throw new SkillbeltError(
      'search-failed',
      'ripgrep was not found. Install ripgrep 14 or later on PATH, or install @vscode/ripgrep with its optional dependencies. If this application is bundled, keep that package external (esbuild: --external:@vscode/ripgrep).',
      { cause },
    );
  }
}

function programsOnPath(): string[] {
  const variable = process.env.PATH ?? '';
  if (onPath?.variable !== variable) {
    const programs = variable
      .split(delimiter)
      .filter((folder) => isAbsolute(folder) && !folder.includes('node_modules'))
      .map((folder) => join(folder, process.platform === 'win32' ? 'rg.exe' : 'rg'))
      // A link called `rg` could lead to any other program.
      .filter((program) => existsSync(program) && /[\\/]rg(\.exe)?$/.test(realPathIfPossible(program)));
    onPath = { variable, programs: programs.map(realPathIfPossible) };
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
