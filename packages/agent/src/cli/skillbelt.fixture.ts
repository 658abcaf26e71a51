import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { createTree, FROM_SOURCE } from '#testing';

/** Node's arguments that start the command from its source. */
export const SKILLBELT = [...FROM_SOURCE, join(import.meta.dirname, 'main.ts')];

/** An environment with an empty home folder and no keys. */
export function cleanEnvironment(home = createTree()) {
  return { PATH: process.env.PATH, HOME: home, USERPROFILE: home };
}

/** Runs the command as a real process in `cwd`. */
export function skillbelt(
  cwd: string,
  args: string[],
  { home, env, input }: { home?: string; env?: object; input?: string } = {},
) {
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const options = { cwd, env: { ...cleanEnvironment(home), ...env } };
    const child = execFile(process.execPath, [...SKILLBELT, ...args], options, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin?.end(input);
  });
}
