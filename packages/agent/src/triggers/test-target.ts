import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { EVALS_FOLDER, isJsonFileName, isSkillFileName } from '@skillbelt/discovery/internal';
import { SkillbeltError } from '@skillbelt/policy';
import { expandHome } from '@skillbelt/policy/internal/paths';
import type { Resolved } from '../config/resolve-options.ts';
import type { TestSkillsOptions } from './test-options.ts';

/** Makes `path` and `queries` absolute, and puts `path` first among the sources, so that its skills win their names. */
export function withTarget(options: Resolved<TestSkillsOptions>): Resolved<TestSkillsOptions> {
  const { workspace, userDirectory, files = [], directories = [] } = options;
  const absolute = (path?: string): string | undefined => path && resolve(workspace, expandHome(path, userDirectory));
  const [path, queries] = [absolute(options.path), absolute(options.queries)];
  if (!path) return { ...options, path: undefined, queries };

  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) {
    const message = `${path} does not exist. Give a skill's folder, a trigger file or a folder of skills.`;
    throw new SkillbeltError('source-missing', message);
  }
  if (stats.isFile() && isJsonFileName(basename(path))) {
    const folder = basename(dirname(path)) === EVALS_FOLDER ? dirname(dirname(path)) : dirname(path);
    return withTarget({ ...options, path: folder, queries: path });
  }
  const isOneSkill = stats.isFile() || readdirSync(path).some(isSkillFileName);
  return {
    ...options,
    path,
    queries,
    ...(isOneSkill ? { files: [path, ...files] } : { directories: [path, ...directories] }),
  };
}
