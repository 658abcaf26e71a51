import { emitDeclarations, inlining, packageBuild } from '../../tsup.base.ts';

const entry = { index: 'src/index.ts', internal: 'src/internal.ts' };
// The `Diagnostic` type is inlined from its source, so that this package installs no parser.
const inlined = { '@skillbelt/skill-format': '../skill-format/src/diagnostic.ts' };

export default packageBuild(entry, {
  ...inlining(['ignore', 'fastest-levenshtein']),
  onSuccess: async () => emitDeclarations(entry, inlined),
});
