import { rmSync } from 'node:fs';
import { IgnoreRules } from '@skillbelt/policy/internal/aiignore';
import { lstatIfExists, parentsOf } from '@skillbelt/policy/internal/paths';
import { keepInForce } from '../../jail/rules-in-force.ts';
import { isCovered } from '../path-sets.ts';
import { saveUnfinished, unfinishedFile } from '../process/unfinished.ts';
import type { Reach } from '../reach/reach.ts';
import { surveyRoots } from '../reach/survey.ts';
import { type Baseline, baselineOf } from './baseline.ts';
import { type Content, contentAt, isSameContent } from './content.ts';
import { type SweepGit, sweep, type Undone } from './sweep.ts';

/** The guards of this process's running commands. Each must learn of what git or a sweep changes under it. */
const running = new Set<Guard>();

/** Keeps the protected paths as they are, for the length of one command that can write. */
export class Guard {
  readonly baseline: Baseline;
  readonly #reach: Reach;
  readonly #file = unfinishedFile('guard');
  readonly #rules: Disposable;

  /** `readOnlyGit` are the git folders that the sandbox mounts read-only. */
  constructor(reach: Reach, readOnlyGit: readonly string[]) {
    const { guarded: roots, named, survey, scope, request, ruleFiles } = reach;
    const hidden = request.hidden.map(({ path }) => path);
    this.#reach = reach;
    this.baseline = baselineOf(
      survey,
      { roots, named, home: scope.home, hidden, alsoWritable: request.writable },
      readOnlyGit,
    );
    this.#save();
    this.#rules = keepInForce(roots, ruleFiles);
    running.add(this);
  }

  /** Tells every running command's guard what these paths now rightly hold. A replaced path loses its mount. */
  static expect(contents: ReadonlyMap<string, Content | undefined>): void {
    for (const guard of running) {
      const { roots, mounted, expected } = guard.baseline;
      const own = [...contents].filter(([path]) => isCovered(path, new Set(roots)));
      for (const [path, content] of own) {
        mounted.delete(path);
        expected.set(path, content);
        for (const parent of parentsOf(path))
          if (mounted.get(parent) !== lstatIfExists(parent)?.ino) mounted.delete(parent);
      }
      guard.baseline.hidden = guard.baseline.hidden.filter((path) => !contents.has(path));
      try {
        if (own.length > 0) guard.#save();
      } catch {
        // After a crash, a record that is out of date would undo git's work.
        rmSync(guard.#file, { force: true });
      }
    }
  }

  /** Whether no running command can have written what is at a protected path. */
  static isUsers(path: string): boolean {
    return [...running].every(({ baseline: { roots, mounted, expected } }) => {
      if (!isCovered(path, new Set(roots)) || isCovered(path, new Set(mounted.keys()))) return true;
      return isSameContent(contentAt(path), expected.get(path));
    });
  }

  /** Call it once every process of the command has ended. It undoes what the mounts could not prevent. */
  async finish(git: SweepGit): Promise<Undone[]> {
    try {
      const { guarded, scope } = this.#reach;
      const rules = new IgnoreRules(scope.rules.policy);
      const undone = await sweep(this.baseline, await surveyRoots(guarded, { rules, home: scope.home }), git);
      running.delete(this);
      Guard.expect(new Map(undone.map(({ path }) => [path, this.baseline.expected.get(path)])));
      rmSync(this.#file, { force: true });
      return undone;
    } finally {
      running.delete(this);
      this.#rules[Symbol.dispose]();
    }
  }

  #save(): void {
    saveUnfinished(this.#file, this.baseline);
  }
}
