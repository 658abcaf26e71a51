import { rmSync } from 'node:fs';
import { IgnoreRules } from '@skillbelt/policy/internal/aiignore';
import { lstatIfExists, parentsOf } from '@skillbelt/policy/internal/paths';
import { keepInForce } from '../../jail/rules-in-force.ts';
import { isCovered } from '../path-sets.ts';
import { saveUnfinished, unfinishedFile } from '../process/unfinished.ts';
import type { Reach } from '../reach/reach.ts';
import { surveyRoots } from '../reach/survey.ts';
import { type Baseline, takeBaseline } from './baseline.ts';
import { type Contents, contentAt, isSameContent } from './content.ts';
import { type SweepGit, sweep } from './sweep.ts';
import type { Undone } from './undo.ts';

/** The guards of all running commands. When git or a sweep changes a protected path, each of them must learn of it. */
const running = new Set<Guard>();

/** Keeps the protected paths as they are while one command that can write is running. */
export class Guard {
  readonly baseline: Baseline;
  readonly #reach: Reach;
  /** The baseline is saved here, so that another process can sweep if this one dies. */
  readonly #record = unfinishedFile('guard');
  readonly #rulesInForce: Disposable;

  /** The sandbox mounts `readOnlyGitFolders` read-only. */
  constructor(reach: Reach, readOnlyGitFolders: readonly string[]) {
    const { guardedRoots: roots, listedPaths, forbiddenGitPath, survey, scope, request } = reach;
    const hidden = request.hidden.map(({ path }) => path);
    this.#reach = reach;
    this.baseline = takeBaseline(
      survey,
      { roots, listedPaths, forbiddenGitPath, hidden, home: scope.home, writable: request.writable },
      readOnlyGitFolders,
    );
    saveUnfinished(this.#record, this.baseline);
    this.#rulesInForce = keepInForce(roots, reach.ruleFiles);
    running.add(this);
  }

  /** Tells the guard of every running command that these paths now rightly have these contents. */
  static expect(contents: Contents): void {
    for (const guard of running) guard.#expect(contents);
  }

  /** Whether the content of a protected path is surely the user's, because no running command can have written it. */
  static isUsersContent(path: string): boolean {
    return running.values().every(({ baseline: { roots, mounted, expected } }) => {
      if (!isCovered(path, new Set(roots)) || isCovered(path, new Set(mounted.keys()))) return true;
      return isSameContent(contentAt(path), expected.get(path));
    });
  }

  /** Undoes what the mounts could not prevent. Call it once every process of the command has ended. */
  async finish(git: SweepGit): Promise<Undone[]> {
    try {
      const { guardedRoots, scope } = this.#reach;
      // The rules are read afresh, since git may have changed an ignore file.
      const survey = await surveyRoots(guardedRoots, { rules: new IgnoreRules(scope.rules.policy), home: scope.home });
      const undone = await sweep(this.baseline, survey, git);
      running.delete(this);
      Guard.expect(new Map(undone.map(({ path }) => [path, this.baseline.expected.get(path)])));
      rmSync(this.#record, { force: true });
      return undone;
    } finally {
      running.delete(this);
      this.#rulesInForce[Symbol.dispose]();
    }
  }

  #expect(contents: Contents): void {
    const { baseline } = this;
    const { mounted, expected } = baseline;
    const roots = new Set(baseline.roots);
    const inRoots = [...contents].filter(([path]) => isCovered(path, roots));
    for (const [path, content] of inRoots) {
      expected.set(path, content);
      // A path that has been replaced has lost its mount.
      mounted.delete(path);
      for (const parent of parentsOf(path)) {
        if (mounted.get(parent) !== lstatIfExists(parent)?.ino) mounted.delete(parent);
      }
    }
    baseline.hidden = baseline.hidden.filter((path) => !contents.has(path));
    try {
      if (inRoots.length > 0) saveUnfinished(this.#record, baseline);
    } catch {
      // After a crash, an outdated record would undo git's work, so it is better to have none.
      rmSync(this.#record, { force: true });
    }
  }
}
