import { lstatSync, readdirSync, readlinkSync, type Stats } from 'node:fs';
import { join, sep } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import type { IgnoreRules } from '@skillbelt/policy/internal/aiignore';
import { isInside, lstatIfExists, realPathIfPossible, relativeInside } from '@skillbelt/policy/internal/paths';
import { RECORD_FILE } from '../../scan/own-names.ts';
import { isCredentialsFile, type LeftOutReason, reasonToLeaveOut } from './allow-list.ts';

export const MAX_ENTRIES = 10_000;
export const MAX_BYTES = 256 * 1024 * 1024;
export const MAX_DEPTH = 32;

/** An entry of a skill's folder that is not copied. */
export interface LeftOutEntry {
  /** The entry's path, relative to the skill's folder. */
  path: string;
  /** Why the entry is not copied. */
  reason: LeftOutReason;
}

/** A file or folder of a skill. `real` is where it is read from, which for a link is its target. */
export interface ListedEntry {
  path: string;
  real: string;
  stats: Stats;
}

/** What to leave out of a listing, and what to take in. */
export interface ListingOptions {
  /** What they ignore is left out, since a copy would escape the rule. */
  rules?: IgnoreRules | undefined;
  /** Lists a link as its target, and refuses one that leaves the folder. Otherwise links are left out. */
  followsLinks?: boolean | undefined;
  /** Hidden names to take in. */
  used: ReadonlySet<string>;
  /** Passes over an entry, by its path in the skill's folder, without reporting it. */
  skips?: ((path: string) => boolean) | undefined;
}

/** Lists a real folder before any file is read, so that one past a limit is refused at once. */
export function listEntries(
  folder: string,
  { rules, followsLinks, used, skips }: ListingOptions,
): { entries: ListedEntry[]; leftOut: LeftOutEntry[] } {
  const entries: ListedEntry[] = [];
  const leftOut: LeftOutEntry[] = [];
  let bytes = 0;

  function refuse(excess: string): never {
    throw new SkillbeltError('bundle-too-large', `${folder} holds ${excess}, which is too much for one skill.`);
  }

  function reasonFor(parent: string, name: string, stats: Stats): LeftOutReason | undefined {
    const reason = reasonToLeaveOut(name, stats, used);
    if (reason || !rules) return reason;
    const around = rules.at(parent);
    const decision = around.judge(name, stats.isDirectory());
    if (decision) return decision.source === 'built-in' ? 'secret' : 'ignored';
    return isCredentialsFile(name) && !around.isLifted(name) ? 'secret' : undefined;
  }

  /** What a link stands for, or why it is left out: a link is no way to bring in what would not be copied itself. */
  function follow(parent: string, name: string, link: ListedEntry): ListedEntry | LeftOutReason {
    const real = realPathIfPossible(link.real);
    const stats = lstatIfExists(real);
    const own = reasonFor(parent, name, stats && !stats.isSymbolicLink() ? stats : lstatSync(folder));
    if (own) return own;
    const inside = relativeInside(folder, real);
    if (inside === undefined) {
      const message = `${link.real} is a link to ${readlinkSync(link.real)}, outside the skill's folder, so a copy would be incomplete. Replace the link with a copy of its target, or remove it.`;
      throw new SkillbeltError('unsafe-link', message);
    }
    if (!stats || isInside(real, parent)) return 'link';
    let above = folder;
    for (const part of inside.split(sep)) {
      const reason = reasonFor(above, part, lstatSync(join(above, part)));
      if (reason) return reason;
      above = join(above, part);
    }
    return { path: link.path, real, stats };
  }

  function visit(parent: string, prefix: string, depth: number): void {
    if (depth > MAX_DEPTH) refuse(`folders more than ${MAX_DEPTH} deep`);
    for (const name of readdirSync(parent).sort()) {
      const path = prefix + name;
      if (path === RECORD_FILE || skips?.(path)) continue;
      if (entries.length + leftOut.length === MAX_ENTRIES) refuse('more than 10,000 files and folders');
      const real = join(parent, name);
      const found = { path, real, stats: lstatSync(real) };
      const isFollowed = followsLinks && found.stats.isSymbolicLink();
      const entry = isFollowed ? follow(parent, name, found) : (reasonFor(parent, name, found.stats) ?? found);
      if (typeof entry === 'string') {
        leftOut.push({ path, reason: entry });
        continue;
      }
      entries.push(entry);
      if (entry.stats.isDirectory()) visit(entry.real, `${path}/`, depth + 1);
      else bytes += entry.stats.size;
      if (bytes > MAX_BYTES) refuse('more than 256 MiB');
    }
  }

  visit(folder, '', 0);
  return { entries, leftOut };
}
