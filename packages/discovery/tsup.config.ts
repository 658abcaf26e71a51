import { packageBuild } from '../../tsup.base.ts';
import { zodOnFirstUse } from '../../tsup.plugins.ts';

export default packageBuild(
  { index: 'src/index.ts', internal: 'src/internal.ts' },
  { esbuildPlugins: [zodOnFirstUse('zod/mini')] },
);
