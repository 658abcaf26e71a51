import { dirname, resolve } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { expandHome, isFolder } from '@skillbelt/policy/internal/paths';
import { z } from 'zod';
import { readYaml } from '../../config/read-yaml.ts';
import type { SkillsToolboxOptions } from '../../config/toolbox-options.ts';

/** The `spec` of a `skill.yaml`. */
export interface SkillConfig {
  /** The folder of skills. Without it, the two default roots. */
  path?: string;
  mode?: 'prompt' | 'subagent';
  /** `true` lists the skills in the system prompt; `false` lists them nowhere, and the model searches. */
  inject_metadata?: boolean;
  /** The least score, from 0 to 1, of a skill that is offered for a request. */
  embedding_threshold?: number;
}

// People quote numbers and write `yes`. An unknown key is refused, since a misspelt one would silently do nothing.
const specSchema = z.strictObject({
  path: z.string().min(1).optional(),
  mode: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['prompt', 'subagent']))
    .optional(),
  inject_metadata: z.union([z.boolean(), z.stringbool()], 'expected true or false').optional(),
  embedding_threshold: z
    .union(
      [
        z.number(),
        z
          .string()
          .regex(/^\d*\.?\d+$/, 'expected a number such as 0.85')
          .transform(Number),
      ],
      'expected a number such as 0.85',
    )
    .pipe(z.number().min(0).max(1))
    .optional(),
});

const fileSchema = z.strictObject({
  apiVersion: z.unknown().optional(),
  kind: z.literal('SkillConfig').optional(),
  metadata: z.unknown().optional(),
  spec: specSchema.default({}),
});

function checked<Schema extends z.ZodType>(schema: Schema, value: unknown, subject: string): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '));
  throw new SkillbeltError(
    'skill-config-invalid',
    `${subject} is not a valid skill configuration. ${problems.join('; ')}`,
  );
}

/** The toolbox options that a `skill.yaml`, a folder or a `spec` stands for. A path in a file is relative to the file. */
export function configOptions(source: string | SkillConfig): SkillsToolboxOptions {
  if (typeof source !== 'string') return specOptions(checked(specSchema, source, 'The argument'), '.');
  const path = resolve(expandHome(source));
  return isFolder(path)
    ? specOptions({ path }, '.')
    : specOptions(checked(fileSchema, readYaml(path, 'skill-config-unreadable'), path).spec, dirname(path));
}

function specOptions(
  { path, mode, inject_metadata, embedding_threshold }: SkillConfig,
  base: string,
): SkillsToolboxOptions {
  const directory = path && resolve(base, expandHome(path));
  if (directory && !isFolder(directory))
    throw new SkillbeltError('skill-config-invalid', `spec.path is no folder: ${directory}`);
  return {
    ...(directory && { directories: [directory], sourceMode: 'replace' }),
    ...(mode && { mode }),
    ...(inject_metadata !== undefined && { catalogPlacement: inject_metadata ? 'system' : 'none' }),
    // A threshold asks for ranking, not for a built index.
    ...(embedding_threshold !== undefined && { semanticDiscovery: { minScore: embedding_threshold, required: false } }),
  };
}
