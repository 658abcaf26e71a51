import { packageBuild } from '../../tsup.base.ts';

export default packageBuild({
  index: 'src/index.ts',
  internal: 'src/internal.ts',
  'ai-sdk': 'src/adapters/ai-sdk.ts',
  anthropic: 'src/adapters/anthropic.ts',
  langchain: 'src/adapters/langchain.ts',
  mcp: 'src/adapters/mcp.ts',
  'openai-agents': 'src/adapters/openai-agents.ts',
});
