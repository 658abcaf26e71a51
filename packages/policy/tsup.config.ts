import { emitDeclarations, packageBuild } from '../../tsup.base.ts';

const SHARED = ['aiignore', 'errors', 'limits', 'paths', 'patterns'];
const entry = {
  index: 'src/index.ts',
  ...Object.fromEntries(SHARED.map((name) => [`internal/${name}`, `src/${name}/internal.ts`])),
};
// The `Diagnostic` type is inlined from its source, so that this package installs no parser.
const inlined = { '@skillbelt/skill-format': '../skill-format/src/diagnostic.ts' };

export default packageBuild(entry, { onSuccess: async () => emitDeclarations(entry, inlined) });
