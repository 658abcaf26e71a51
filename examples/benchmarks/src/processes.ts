import { execFileSync } from 'node:child_process';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { peerPath } from './peers.ts';

/** The `skillbelt` command's script. */
export const COMMAND = fileURLToPath(import.meta.resolve('@skillbelt/agent/cli'));

/** A contender that runs Node with `args`, start-up included. */
export function inNewProcess(...args: string[]): () => unknown {
  return () => execFileSync(process.execPath, args, { stdio: 'ignore' });
}

/** The module of pi that loads skills, which is far quicker to import than the whole of pi. */
export function piSkillsModule(): string {
  return pathToFileURL(peerPath('@earendil-works/pi-coding-agent/dist/core/skills.js')).href;
}

/** A contender in which pi loads the skills in `folder`, in a new process. */
export function piLoading(folder: string): () => unknown {
  const script = '(await import(process.argv[1])).loadSkillsFromDir({ dir: process.argv[2], source: "path" })';
  return inNewProcess('--input-type=module', '--eval', script, piSkillsModule(), folder);
}
