import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isBuiltInSecret } from './built-in-secrets.ts';
import type { AiIgnoreDecision } from './decision.ts';
import { AI_IGNORE_FILE } from './ignore-files.ts';
import { fromRoot, type Layer } from './layers.ts';
import type { AiIgnoreRule } from './parse-rules.ts';

/** A layer, and the path from where its patterns start to the folder at hand: empty, or ending in `/`. */
interface PlacedLayer {
  layer: Layer;
  prefix: string;
}

/** The rules that bind one folder in one state of the files. */
export interface RuleStack {
  folder: string;
  /** The nearest file first. */
  layers: readonly PlacedLayer[];
  /** What ignores the folder itself. */
  inherited?: AiIgnoreDecision | undefined;
  hasBuiltIns: boolean;
}

/** The stack with a folder's own layers on top. */
export function withLayers(stack: RuleStack, own: readonly Layer[]): RuleStack {
  if (own.length === 0) return stack;
  const absolute = `${fromRoot(stack.folder)}/`.replace(/^\/+/, '');
  const placed = own.map((layer) => ({ layer, prefix: layer.isAbsolute ? absolute : '' }));
  return { ...stack, layers: [...placed, ...stack.layers] };
}

/** The stack of a subfolder, without that folder's own files. */
export function descend(stack: RuleStack, name: string, folder: string): RuleStack {
  const layers = stack.layers.map(({ layer, prefix }) => ({ layer, prefix: `${prefix}${name}/` }));
  return { folder, layers, inherited: hidingRule(stack, name, true), hasBuiltIns: stack.hasBuiltIns };
}

/** What ignores an entry of the stack's folder. */
export function judgeEntry(stack: RuleStack, name: string, isDirectory: boolean): AiIgnoreDecision | undefined {
  const decision = hidingRule(stack, name, isDirectory);
  // `!.aws/config` needs its folder to be seen. The other entries there inherit the rule.
  return decision && isDirectory && isLiftable(decision) && liftsBelow(stack, name) ? undefined : decision;
}

/** What makes searches skip an entry that is not ignored. */
export function judgeNoise(stack: RuleStack, name: string, isDirectory: boolean): AiIgnoreDecision | undefined {
  for (const { layer, prefix } of stack.layers) {
    const rule = layer.noise?.match(prefix, name, isDirectory);
    if (typeof rule !== 'object' || isLifted(stack, name, isDirectory)) continue;
    return { ...decisionOf(layer, rule), ignored: false, searchOnly: true };
  }
  return undefined;
}

/** Whether a `!` line of an `.aiignore` names an entry. */
export function isLifted({ layers }: RuleStack, name: string, isDirectory: boolean): boolean {
  return layers.some(({ layer, prefix }) => layer.lifts?.match(prefix, name, isDirectory) === 'excepted');
}

function hidingRule(stack: RuleStack, name: string, isDirectory: boolean): AiIgnoreDecision | undefined {
  const { layers, inherited } = stack;
  if (inherited && !isLiftable(inherited)) return inherited;
  if (name === AI_IGNORE_FILE && !isDirectory && !inherited) return undefined;
  let other = inherited;
  let isExcepted = false;
  for (const { layer, prefix } of layers) {
    const rule = layer.hides.match(prefix, name, isDirectory);
    if (rule === undefined) continue;
    if (layer.origin.source !== 'aiignore' && !layer.origin.unreadable) {
      if (rule !== 'excepted' && !(isDirectory && isVirtualEnvironment(stack, name))) other ??= decisionOf(layer, rule);
    } else if (rule === 'excepted') isExcepted = true;
    else if (!isExcepted) return decisionOf(layer, rule);
  }
  if (!other && stack.hasBuiltIns && isBuiltInSecret(name, isDirectory)) {
    other = { ignored: true, source: 'built-in', pattern: name };
  }
  return other && isExcepted && isLifted(stack, name, isDirectory) ? undefined : other;
}

function isLiftable({ source, unreadable }: AiIgnoreDecision): boolean {
  return (source === 'built-in' || source === 'other-tool') && !unreadable;
}

function liftsBelow({ layers }: RuleStack, name: string): boolean {
  return layers.some(({ layer, prefix }) =>
    layer.lifts?.rules.some(({ pattern }) => pattern.replace(/^!\/?/, '!').startsWith(`!${prefix}${name}/`)),
  );
}

/** Python's environments have any name, such as `env` or `.env`, and are dependencies all the same. */
function isVirtualEnvironment({ folder }: RuleStack, name: string): boolean {
  return existsSync(join(folder, name, 'pyvenv.cfg'));
}

function decisionOf({ origin }: Layer, { line, pattern }: AiIgnoreRule): AiIgnoreDecision {
  return origin.unreadable ? origin : { ...origin, line, pattern };
}
