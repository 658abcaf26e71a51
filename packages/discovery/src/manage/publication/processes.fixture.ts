import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { toPosixPath } from '@skillbelt/policy/internal/paths';
import { FROM_SOURCE, type Tree } from '#testing';
import type * as discovery from '../../index.ts';

interface Call {
  call: keyof typeof discovery;
  args: unknown[];
  /** Die just before this change to the disk, counted from 1. */
  killAt?: number;
  /** Write `late.md` in this folder just before it is renamed, as an editor might. */
  editWhenMoving?: string;
  /** Run as this user. */
  uid?: number;
}

/** Makes each call in a process of its own, all at one moment. The outcome of a killed process is undefined. */
export async function inProcesses<Result>(...calls: Call[]) {
  const script = join(import.meta.dirname, 'child.fixture.ts');
  const children = calls.map((call) => fork(script, [JSON.stringify(call)], { execArgv: FROM_SOURCE }));
  await Promise.all(children.map((child) => once(child, 'message')));
  return Promise.all(
    children.map(async (child) => {
      let outcome: { result?: Result; code?: string } | undefined;
      child.once('message', (message: typeof outcome) => {
        outcome = message;
        child.kill();
      });
      child.send('go');
      await once(child, 'exit');
      return outcome;
    }),
  );
}

/** Kills a fresh scenario's call at its first step, then its second, until one ends. Gives the number of kills. */
export async function killAtEachStep(scenario: () => Promise<Call & { afterKill(): Promise<void> }>) {
  for (let killAt = 1; ; killAt++) {
    const { afterKill, ...call } = await scenario();
    const [outcome] = await inProcesses({ ...call, killAt });
    if (outcome?.code) throw new Error(`The call failed with ${outcome.code}.`);
    if (outcome) return killAt - 1;
    await afterKill();
  }
}

/** Every file and link below `root`, in the form that `createTree` takes. */
export function treeOf(root: string, folder = root): Tree {
  const tree: Tree = {};
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) Object.assign(tree, treeOf(root, path));
    else
      tree[toPosixPath(relative(root, path))] = entry.isFile()
        ? readFileSync(path, 'utf8')
        : { link: readlinkSync(path) };
  }
  return tree;
}

/** The files of a skill, without its install record. */
export function skillTreeOf(folder: string): Tree {
  const { '.skillbelt-install.json': _, ...files } = treeOf(folder);
  return files;
}

/** `tree`, moved below `folder`. */
export function below(folder: string, tree: Tree): Tree {
  return Object.fromEntries(Object.entries(tree).map(([path, content]) => [`${folder}/${path}`, content]));
}
