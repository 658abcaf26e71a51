import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { skillsMcpServer } from '../../mcp/server.ts';
import type { ToolFlags } from '../flags.ts';
import { note } from '../terminal.ts';
import { toolboxOptions } from '../toolbox-options.ts';

export function mcp(flags: ToolFlags): void {
  const server = serveStdio(skillsMcpServer({ ...toolboxOptions(flags), onWarning: note }), {
    onerror: ({ message }) => note(message, 'red'),
  });
  // Closing aborts the calls in flight, which ends their processes.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close());
}
