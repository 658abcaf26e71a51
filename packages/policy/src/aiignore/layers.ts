import { parse } from 'node:path';
import { BoundedCache } from '../limits/bounded-cache.ts';
import { toPosixPath } from '../paths/containment.ts';
import type { AiIgnoreDecision } from './decision.ts';
import { AI_IGNORE_FILE, type RuleText } from './ignore-files.ts';
import { isNoisePattern } from './noise.ts';
import { type AiIgnoreRule, parseRules } from './parse-rules.ts';
import { PatternList } from './pattern-list.ts';
import { readDenials } from './read-denials.ts';

/** The rules that one file sets for a folder and all below it. */
export interface Layer {
  /** A cache key, which is equal for two layers with the same rules from the same file. */
  key(): string;
  /** The decision that a match produces, without its line and pattern. */
  origin: AiIgnoreDecision;
  /** Whether the patterns start at the root of the file system, and not at the file's folder. */
  isAbsolute: boolean;
  /** The patterns that ignore a path. */
  hides: PatternList;
  /** The patterns that only filter searches. Only another tool's file has them. */
  noise?: PatternList;
  /** The patterns that can override the rules of other sources. Only an `.aiignore` with `!` lines has them. */
  lifts?: PatternList;
}

/** What a file's rules depend on, apart from its text. */
export interface LayerSettings {
  ignoreCase: boolean;
  userDirectory: string;
}

const compiled = new BoundedCache<string, { text: RuleText; layers: Layer[] }>(2_000);

/** Compiles one rule file into layers. The result is cached while the text stays the same. */
export function layersOf(file: string, text: RuleText, settings: LayerSettings): Layer[] {
  const key = `${file}\0${settings.ignoreCase}\0${settings.userDirectory}`;
  const known = compiled.get(key);
  if (known?.text === text) return known.layers;
  const layers = compile(file, text, settings);
  compiled.set(key, { text, layers });
  return layers;
}

function compile(file: string, text: RuleText, { ignoreCase, userDirectory }: LayerSettings): Layer[] {
  const isAiIgnore = file.endsWith(AI_IGNORE_FILE);
  const origin: AiIgnoreDecision = { ignored: true, source: isAiIgnore ? 'aiignore' : 'other-tool', file };
  if (typeof text !== 'string') return [aiIgnoreLayer([{ pattern: '*', line: 1 }], { ...origin, ...text }, ignoreCase)];
  if (isAiIgnore) return [aiIgnoreLayer(parseRules(text).rules, origin, ignoreCase)];
  if (!file.endsWith('.json')) return [otherToolLayer(parseRules(text).rules, origin, ignoreCase)];
  const { project, root } = readDenials(text, fromRoot(userDirectory));
  return [
    otherToolLayer(project, origin, ignoreCase),
    { ...otherToolLayer(root, origin, ignoreCase), isAbsolute: true },
  ].filter(({ hides, noise }) => hides.rules.length > 0 || noise);
}

/** An absolute path with `/` between its parts, and without a drive. */
export function fromRoot(path: string): string {
  return `/${toPosixPath(path.slice(parse(path).root.length))}`;
}

/** The layer of an `.aiignore`. */
export function aiIgnoreLayer(rules: readonly AiIgnoreRule[], origin: AiIgnoreDecision, ignoreCase: boolean): Layer {
  // An allow-list includes `!*/` only so that folders are entered. Its author does not mean to expose `.ssh`.
  const lifting = rules.filter(({ pattern }) => !/^!\*+\/ *$/.test(pattern));
  return {
    ...baseLayer(rules, origin, ignoreCase),
    hides: new PatternList(rules, ignoreCase),
    ...(lifting.some(isException) && { lifts: new PatternList(lifting, ignoreCase) }),
  };
}

function otherToolLayer(rules: AiIgnoreRule[], origin: AiIgnoreDecision, ignoreCase: boolean): Layer {
  const hasExceptions = rules.some(isException);
  // `folder/**` becomes `/folder/`. Hiding the folder is faster than hiding each entry, and `!folder/` can then
  // override the rule.
  const asFolderRule = (rule: AiIgnoreRule): AiIgnoreRule =>
    hasExceptions ? rule : { ...rule, pattern: rule.pattern.replace(/^\/?(.*[^*/])\/\*\*$/, '/$1/') };
  const isNoise = (rule: AiIgnoreRule): boolean => !isException(rule) && isNoisePattern(rule.pattern);
  const noise = rules.filter((rule) => isException(rule) || isNoise(rule));
  return {
    ...baseLayer(rules, origin, ignoreCase),
    hides: new PatternList(rules.filter((rule) => !isNoise(rule)).map(asFolderRule), ignoreCase),
    ...(noise.some(isNoise) && { noise: new PatternList(noise.map(asFolderRule), ignoreCase) }),
  };
}

function baseLayer(
  rules: readonly AiIgnoreRule[],
  origin: AiIgnoreDecision,
  ignoreCase: boolean,
): Omit<Layer, 'hides'> {
  let digest: string | undefined;
  // Loading `node:crypto` takes milliseconds, and only the shell asks for keys.
  const key = (): string => {
    digest ??= process
      .getBuiltinModule('node:crypto')
      .hash('sha256', JSON.stringify([origin, rules, ignoreCase]), 'base64');
    return digest;
  };
  return { key, origin, isAbsolute: false };
}

function isException({ pattern }: AiIgnoreRule): boolean {
  return pattern.startsWith('!');
}
