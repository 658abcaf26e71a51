// The kinds of the options that `discovery` and `semantic-index` declare. Those packages install no schema library.
import type { CatalogOptions } from '@skillbelt/discovery';
import { kind, type OptionKind, type OptionKinds } from '@skillbelt/sandbox-tools/internal';
import type { SemanticDiscoveryOptions } from '@skillbelt/semantic-index';
import { z } from 'zod';

export const COUNT: OptionKind = { expected: 'a whole number from 0 up', schema: z.int().min(0) };

const directory = z.strictObject({
  path: kind.path.schema,
  pluginRoot: kind.path.schema.optional(),
  recursive: kind.flag.schema.optional(),
});

export const CATALOG_OPTIONS: OptionKinds<CatalogOptions> = {
  workspace: kind.path,
  userDirectory: kind.path,
  directories: {
    expected: 'a list of paths, or of { path, recursive?, pluginRoot? }',
    schema: z.array(z.union([kind.path.schema, directory])),
    holdsPaths: true,
  },
  files: kind.paths,
  packages: kind.texts,
  skills: kind.list,
  plugins: kind.list,
  sourceMode: kind.oneOf('merge', 'replace'),
  workspaceSkills: kind.flag,
  userSkills: kind.flag,
  recursive: kind.flag,
  ignoreDirs: kind.texts,
  symlinks: kind.oneOf('follow', 'reject'),
  strict: kind.flag,
  aiIgnorePolicy: kind.object,
  onSuppressed: kind.callback,
};

export const SEMANTIC_DISCOVERY_OPTIONS: OptionKinds<SemanticDiscoveryOptions & { required?: boolean }> = {
  required: kind.flag,
  indexFile: kind.path,
  store: kind.object,
  limit: kind.positive,
  minScore: { expected: 'a number from 0 to 1', schema: z.number().min(0).max(1) },
  embedder: kind.either(kind.oneOf(false), kind.object),
  threshold: COUNT,
  onDiagnostic: kind.callback,
};
