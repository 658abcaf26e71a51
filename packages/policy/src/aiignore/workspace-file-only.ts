import { BoundedCache } from '../limits/bounded-cache.ts';
import type { AiIgnoreDecision } from './decision.ts';
import { AI_IGNORE_FILE } from './ignore-files.ts';
import { PatternList } from './pattern-list.ts';
import type { AiIgnorePolicy } from './policy.ts';

const lists = new BoundedCache<AiIgnorePolicy, PatternList>(16);

/** Decides a `/`-separated path below the workspace by the workspace's own `.aiignore` alone. */
export function matchAiIgnore(policy: AiIgnorePolicy, path: string, isDirectory: boolean): AiIgnoreDecision {
  if (path === AI_IGNORE_FILE) return { ignored: false };
  const list = lists.remember(policy, () => new PatternList(policy.rules, policy.ignoreCase));
  const names = path.split('/');
  let folder = '';
  for (const [index, name] of names.entries()) {
    const rule = list.match(folder, name, isDirectory || index < names.length - 1);
    if (typeof rule === 'object') return { ignored: true, ...rule };
    folder += `${name}/`;
  }
  return { ignored: false };
}
