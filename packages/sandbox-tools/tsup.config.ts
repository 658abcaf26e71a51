import { inlining, packageBuild } from '../../tsup.base.ts';
import { zodOnFirstUse } from '../../tsup.plugins.ts';

const entry = {
  index: 'src/index.ts',
  internal: 'src/internal.ts',
  'ai-sdk': 'src/adapters/ai-sdk.ts',
  anthropic: 'src/adapters/anthropic.ts',
  langchain: 'src/adapters/langchain.ts',
  mcp: 'src/adapters/mcp.ts',
  'openai-agents': 'src/adapters/openai-agents.ts',
};

export default packageBuild(entry, inlining(['zod', 'brace-expansion', 'ignore', 'ipaddr.js'], zodOnFirstUse('zod')));
