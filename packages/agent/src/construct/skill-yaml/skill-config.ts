import { dirname, resolve } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { expandHome, isFolder } from '@skillbelt/policy/internal/paths';
import { z } from 'zod';
import { readYaml } from '../../config/read-yaml.ts';
import type { SkillsToolboxOptions } from '../../config/toolbox-options.ts';

/** The `spec` of a `skill.yaml`. */
export interface SkillConfig {
  /**
   * The folder of skills. In a file, it is relative to that file. By default, the `.agents/skills` folders are
   * searched.
   */
  path?: string;
  /**
   * `subagent` runs every skill in a subagent. With `prompt`, the default, only a skill with `context: fork` runs in
   * one.
   */
  mode?: 'prompt' | 'subagent';
  /**
   * `true` lists the skills in the system prompt. `false` lists them nowhere, so the model has to search. By default,
   * they are listed in the description of the `Skill` tool.
   */
  inject_metadata?: boolean;
  /** The lowest score, from 0 to 1, at which a skill is offered for a request. By default, there is no minimum. */
  embedding_threshold?: number;
}

// People quote numbers and write `yes`, so both are accepted. An unknown key is refused, since a misspelt one would
// silently do nothing.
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

function parseOrThrow<Schema extends z.ZodType>(schema: Schema, value: unknown, subject: string): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '));
  throw new SkillbeltError(
    'skill-config-invalid',
    `${subject} is not a valid skill configuration. ${problems.join('; ')}`,
  );
}

/** Turns a `skill.yaml`, a folder or a `spec` into toolbox options. A path in a file is relative to that file. */
export function configOptions(source: string | SkillConfig): SkillsToolboxOptions {
  if (typeof source !== 'string') return specOptions(parseOrThrow(specSchema, source, 'The argument'), '.');
  const path = resolve(expandHome(source));
  return isFolder(path)
    ? specOptions({ path }, '.')
    : specOptions(parseOrThrow(fileSchema, readYaml(path, 'skill-config-unreadable'), path).spec, dirname(path));
}

function specOptions(
  { path, mode, inject_metadata, embedding_threshold }: SkillConfig,
  base: string,
): SkillsToolboxOptions {
  const directory = path && resolve(base, expandHome(path));
  if (directory && !isFolder(directory))
    throw new SkillbeltError(
      'skill-config-invalid',
      `spec.path must be a folder of skills, but there is no folder at ${directory}. Correct the path, or remove it to use the .agents/skills folders.`,
    );
  return {
    ...(directory && { directories: [directory], sourceMode: 'replace' }),
    ...(mode && { mode }),
    ...(inject_metadata !== undefined && { catalogPlacement: inject_metadata ? 'system' : 'none' }),
    // A threshold asks for skills to be ranked, which also works without a built index.
    ...(embedding_threshold !== undefined && { semanticDiscovery: { minScore: embedding_threshold, required: false } }),
  };
}
