import { join } from 'node:path';
import { errorCode } from '@skillbelt/policy/internal/errors';
import type { Diagnostic } from '@skillbelt/skill-format';
import { finding } from '../../scan/findings.ts';
import { PREVIOUS } from '../../scan/own-names.ts';
import type { SkillSource } from '../../scan/source.ts';
import { unfinishedIn } from '../publication/publish-folder.ts';
import { neutralPath, type VendorAsset } from './vendor-assets.ts';

const RANKS = { error: 0, warning: 1, info: 2 };

/** What the user should know of a vendor asset, if anything. */
export function vendorFinding({ vendor, kind, scope, path, status }: VendorAsset): Diagnostic | [] {
  if (status === 'unreadable') {
    return finding(
      'warning',
      'vendor-asset-unreadable',
      path,
      'It cannot be examined.',
      'Check its links and permissions.',
    );
  }
  if (status !== 'separate') return [];
  const hint =
    scope === 'user'
      ? 'Copy one with: skillbelt install NAME'
      : `Compare them with ${neutralPath(kind)}: skillbelt migrate`;
  return finding(
    'info',
    'vendor-asset',
    path,
    `These ${kind} are ${vendor}'s, and do not load from here by default.`,
    hint,
  );
}

/** A skill that an interrupted replacement has set aside is missing from the catalog, with no other sign. */
export function unfinishedFindings({ realPath, status }: SkillSource): Diagnostic[] {
  if (status !== 'found' || !realPath) return [];
  const message = 'A replacement of this skill is under way, or was cut short.';
  const hint = `To repair it: skillbelt verify --target-root ${realPath}`;
  try {
    return unfinishedIn(realPath)
      .filter((name) => name.startsWith(PREVIOUS))
      .map((name) =>
        finding('warning', 'change-unfinished', join(realPath, name.slice(PREVIOUS.length)), message, hint),
      );
  } catch (error) {
    // The source is one file, or a folder that the catalog has reported as unreadable.
    if (errorCode(error) === undefined) throw error;
    return [];
  }
}

/**
 * Sorts the findings in the same order on every machine, and removes repeats, since instructions and skills both report
 * the ignore policy's.
 */
export function sortedFindings(findings: Diagnostic[]): Diagnostic[] {
  return [...new Set(findings)].sort(
    (a, b) =>
      RANKS[a.severity] - RANKS[b.severity] ||
      compare(a.path, b.path) ||
      (a.line ?? 0) - (b.line ?? 0) ||
      compare(a.code, b.code),
  );
}

function compare(a = '', b = ''): number {
  return Number(a > b) - Number(a < b);
}
