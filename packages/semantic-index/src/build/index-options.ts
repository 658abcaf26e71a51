import type { CatalogOptions } from '@skillbelt/discovery';
import { checkOptions, isOptionsObject, type OptionRule } from '@skillbelt/policy/internal/errors';
import type { SkillEmbedder } from '../embedding/embedder.ts';
import type { SkillIndexStore } from '../store-contract.ts';

/** Which skills to index, how to embed them, and where to write the index. */
export interface SkillsIndexOptions extends CatalogOptions {
  /** Relative to the workspace. By default `.skillbelt/skills-index`, where an agent finds it. */
  outputFile?: string;
  /** A store to write the index to, in place of the file. None by default. */
  store?: SkillIndexStore;
  /** With this many skills or fewer, nothing is embedded and an agent lists them all. By default 50. */
  threshold?: number;
  /** How many skills a search returns. By default 10. */
  retrievalLimit?: number;
  /** By default `localEmbedder()`. False builds an index of keywords alone. */
  embedder?: SkillEmbedder | false;
  /** How many texts the embedder gets at once. By default 64. */
  batchSize?: number;
  /** Embeds every skill again. False by default. */
  force?: boolean;
  /** Called as the new and changed skills are embedded. None by default. */
  onProgress?: (completed: number, total: number) => void;
  /** Stops the build. The old index stays, and the next build reuses the vectors made so far. */
  signal?: AbortSignal;
}

function rule(expected: string, accepts: (value: unknown) => boolean): OptionRule {
  return { expected, schema: { safeParse: (value) => ({ success: accepts(value) }) } };
}

const text = rule('a string', (value) => typeof value === 'string');
const flag = rule('true or false', (value) => typeof value === 'boolean');
const number = rule('a number', (value) => typeof value === 'number');
const callback = rule('a function', (value) => typeof value === 'function');
const list = rule('a list', Array.isArray);
const object = rule('an object', isOptionsObject);

const INDEX_OPTIONS: Record<keyof SkillsIndexOptions, OptionRule> = {
  workspace: text,
  userDirectory: text,
  directories: list,
  files: list,
  packages: list,
  skills: list,
  plugins: list,
  sourceMode: text,
  recursive: flag,
  ignoreDirs: list,
  symlinks: text,
  aiIgnorePolicy: object,
  onSuppressed: callback,
  strict: flag,
  workspaceSkills: flag,
  userSkills: flag,
  outputFile: text,
  store: object,
  threshold: number,
  retrievalLimit: number,
  embedder: rule('an embedder, or false', (value) => value === false || isOptionsObject(value)),
  batchSize: number,
  force: flag,
  onProgress: callback,
  signal: object,
};

/** Throws `invalid-option` for an option that a build does not have, or a value of the wrong type. */
export function checkIndexOptions(options: unknown): void {
  checkOptions('SkillsIndex', options, INDEX_OPTIONS);
}

/** Those of an agent's options that a build has too. */
export function indexOptionsIn(options: object): SkillsIndexOptions {
  return Object.fromEntries(Object.entries(options).filter(([name]) => Object.hasOwn(INDEX_OPTIONS, name)));
}
