import { packageBuild } from '../../tsup.base.ts';

export default packageBuild({
  index: 'src/index.ts',
  testing: 'src/testing/scripted-model.ts',
  mcp: 'src/mcp/server.ts',
  cli: 'src/cli/main.ts',
});
