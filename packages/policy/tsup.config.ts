import { packageBuild } from '../../tsup.base.ts';

// The `Diagnostic` type is inlined from its source, so that this package installs no parser.
const paths = { '@skillbelt/skill-format': ['../skill-format/src/diagnostic.ts'] };

export default packageBuild(
  { index: 'src/index.ts', internal: 'src/internal.ts' },
  { dts: { resolve: Object.keys(paths), compilerOptions: { paths } } },
);
