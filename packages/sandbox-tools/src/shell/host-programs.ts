import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { isInside, realPathIfPossible } from '@skillbelt/policy/internal/paths';

/** The folders of a `PATH` in which neither a cloned repository nor a command can have put a program. */
export function trustedFolders(path: string | undefined, untrusted: readonly string[]): string[] {
  return [...new Set(path?.split(delimiter))].filter(
    (folder) => isAbsolute(folder) && !folder.includes('node_modules') && isTrusted(folder, untrusted),
  );
}

/** Whether a path lies outside all of `untrusted`, both as it is written and with its links resolved. */
export function isTrusted(path: string, untrusted: readonly string[]): boolean {
  return [path, realPathIfPossible(path)].every((each) => !untrusted.some((root) => isInside(root, each)));
}

/** A program on the host's `PATH` that is safe to run outside the sandbox. */
export function findProgram(name: string, untrusted: readonly string[]): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => existsSync(join(folder, name)))
    .flatMap((folder) => trustedFolders(folder, untrusted))
    .map((folder) => join(folder, name))
    .find((program) => isTrusted(program, untrusted));
}

/** A program that every Unix has, at its usual place or, as on NixOS, on `PATH`. */
export function systemProgram(name: string, untrusted: readonly string[]): string {
  const usual = join('/bin', name);
  return existsSync(usual) ? usual : (findProgram(name, untrusted) ?? usual);
}

/** The bash program. On Windows it is the one that comes with Git, since the `bash` on `PATH` starts WSL. */
export function bashProgram(): string {
  if (process.platform !== 'win32') return 'bash';
  const installations = [process.env.ProgramFiles, join(process.env.LOCALAPPDATA ?? '', 'Programs')];
  return (
    installations
      .map((folder = '') => join(folder, 'Git', 'bin', 'bash.exe'))
      .find((path) => isAbsolute(path) && existsSync(path)) ?? 'bash.exe'
  );
}

/** How long the list of this machine's programs, and the user's git settings, are cached. */
export const CACHE_MS = 30_000;
