// A missing ignore file or a link cannot be mounted read-only, so a command may create or replace one, and that is undone
// only when the command ends. Until then no call in this process, of whichever conversation, may go by the change alone.
import { sep } from 'node:path';
import type { EarlierRuleFiles } from '@skillbelt/policy/internal/aiignore';
import { isInside } from '@skillbelt/policy/internal/paths';

/** The files of rules below some roots at one moment. A file that is not among them did not exist. */
class RuleSnapshot extends Map<string, string | undefined> {
  readonly roots: readonly string[];
  holders = 0;

  constructor(roots: readonly string[], texts: EarlierRuleFiles) {
    super(texts);
    this.roots = roots;
  }

  override has(file: string): boolean {
    return super.has(file) || this.roots.some((root) => file.startsWith(root.endsWith(sep) ? root : root + sep));
  }
}

const snapshots = new Map<string, RuleSnapshot>();

/** Keeps the rules that `texts` holds in force below `roots`, until the result is disposed. */
export function keepInForce(roots: readonly string[], texts: EarlierRuleFiles): Disposable {
  const key = JSON.stringify([roots, [...texts]]);
  const snapshot = snapshots.getOrInsertComputed(key, () => new RuleSnapshot(roots, texts));
  snapshot.holders++;
  return { [Symbol.dispose]: () => void (--snapshot.holders === 0 && snapshots.delete(key)) };
}

/** The rules that held when the commands that can now write in or above `roots` started. */
export function rulesInForce(roots: readonly string[]): EarlierRuleFiles[] {
  const overlaps = (other: string): boolean => roots.some((root) => isInside(root, other) || isInside(other, root));
  return [...snapshots.values()].filter((snapshot) => snapshot.roots.some(overlaps));
}
