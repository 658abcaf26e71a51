import { resolve } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { isFolder, realPathOrSpelling, relativeInside, toPosixPath } from '../paths/containment.ts';
import { AI_IGNORE_FILE, type AiIgnorePolicy } from './policy.ts';

/** What a policy says of one path. */
export interface AiIgnoreDecision {
  ignored: boolean;
  /** The line that ignores the path. There is none when the policy file cannot be read. */
  line?: number;
  /** The pattern on that line. */
  pattern?: string;
}

/** Tells the host that `.aiignore` kept a path from the model. It holds none of the file's content. */
export interface SuppressedEvent {
  /** Absolute. */
  path: string;
  operation: 'discover' | 'read' | 'write';
  /** The deciding line of the policy. */
  line?: number | undefined;
}

interface Matcher {
  rules: Ignore;
  /** Every ignored path passes this test, which is many times quicker than the rules. */
  candidates: RegExp;
}

const matchers = new WeakMap<AiIgnorePolicy, Matcher>();

/**
 * Decides one path, absolute or relative to the workspace, by its spelling and by where its links lead. The disk says
 * whether it is a folder, unless `isDirectory` or a trailing `/` does. A path outside the workspace is not ignored.
 */
export function evaluateAiIgnorePath(
  policy: AiIgnorePolicy,
  path: string,
  { isDirectory }: { isDirectory?: boolean | undefined } = {},
): AiIgnoreDecision {
  if (policy.rules.length === 0) return { ignored: false };
  const spelled = resolve(policy.workspace, path);
  const real = realPathOrSpelling(spelled);
  const directory = isDirectory ?? (path.endsWith('/') || isFolder(real));
  return matchAiIgnoreSpellings(policy, spelled, real, directory);
}

/** Decides an absolute path, as it was reached and as it really is, without touching the disk. */
export function matchAiIgnoreSpellings(
  policy: AiIgnorePolicy,
  spelled: string,
  real: string,
  isDirectory: boolean,
): AiIgnoreDecision {
  for (const candidate of spelled === real ? [real] : [spelled, real]) {
    const way = relativeInside(policy.realWorkspace, candidate) ?? relativeInside(policy.workspace, candidate);
    const decision = way ? matchAiIgnore(policy, toPosixPath(way), isDirectory) : undefined;
    if (decision?.ignored) return decision;
  }
  return { ignored: false };
}

/** Decides a clean, `/`-separated path below the workspace without touching the disk, for walks that follow no link. */
export function matchAiIgnore(policy: AiIgnorePolicy, way: string, isDirectory: boolean): AiIgnoreDecision {
  if (policy.rules.length === 0 || way === AI_IGNORE_FILE) return { ignored: false };
  if (policy.unreadable) return { ignored: true };
  const { rules, candidates } = matcherOf(policy);
  const path = way.normalize() + (isDirectory ? '/' : '');
  const rule = candidates.test(path) && rules.test(path).rule;
  return rule ? { ignored: true, line: Number(rule.mark), pattern: rule.pattern } : { ignored: false };
}

function matcherOf(policy: AiIgnorePolicy): Matcher {
  return matchers.getOrInsertComputed(policy, () => {
    const patterns = policy.rules.map(({ pattern, line }) => ({ pattern: pattern.normalize(), mark: String(line) }));
    const texts = patterns.filter(({ pattern }) => !pattern.startsWith('!')).map(({ pattern }) => plainPart(pattern));
    return {
      rules: ignore({ ignoreCase: policy.ignoreCase }).add(patterns),
      candidates: new RegExp(texts.map(RegExp.escape).join('|'), policy.ignoreCase ? 'i' : ''),
    };
  });
}

/** The longest run of plain characters that every match of a pattern holds. It may be empty. */
function plainPart(pattern: string): string {
  const runs = pattern.replace(/\[.*/s, '').split(/[^\w.-]/);
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest));
}
