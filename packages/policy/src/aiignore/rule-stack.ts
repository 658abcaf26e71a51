import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isBuiltInSecret } from './built-in-secrets.ts';
import type { AiIgnoreDecision } from './decision.ts';
import { AI_IGNORE_FILE } from './ignore-files.ts';
import { fromRoot, type Layer } from './layers.ts';
import type { AiIgnoreRule } from './parse-rules.ts';

/** A layer, and the path from the folder of its patterns to the current folder. `prefix` is empty or ends in `/`. */
interface PlacedLayer {
  layer: Layer;
  prefix: string;
}

/** The rules that apply in one folder, for one state of the rule files. */
export interface RuleStack {
  folder: string;
  /** The nearest file first. */
  layers: readonly PlacedLayer[];
  /** The decision that ignores the folder itself, if any. Its entries inherit it. */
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

/** Returns the decision that ignores an entry of the stack's folder, if any. */
export function judgeEntry(stack: RuleStack, name: string, isDirectory: boolean): AiIgnoreDecision | undefined {
  const decision = hidingRule(stack, name, isDirectory);
  // For `!.aws/config` to work, `.aws` must be visible. Its other entries still inherit the rule.
  return decision && isDirectory && isLiftable(decision) && liftsBelow(stack, name) ? undefined : decision;
}

/** Returns the decision that makes searches skip an entry although it is not ignored, if any. */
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

/** A Python virtual environment holds dependencies, whatever its name is: often `env` or `.env`. */
function isVirtualEnvironment({ folder }: RuleStack, name: string): boolean {
  return existsSync(join(folder, name, 'pyvenv.cfg'));
}

function decisionOf({ origin }: Layer, { line, pattern }: AiIgnoreRule): AiIgnoreDecision {
  return origin.unreadable ? origin : { ...origin, line, pattern };
}
