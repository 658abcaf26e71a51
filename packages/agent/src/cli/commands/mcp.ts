import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { Command } from 'commander';
import { SharedState } from '../../catalog/shared-state.ts';
import { resolveOptions } from '../../config/resolve-options.ts';
import { TOOLBOX_OPTIONS } from '../../config/toolbox-options.ts';
import { serverFactory } from '../../mcp/server-factory.ts';
import { type ToolFlags, withToolFlags } from '../flags.ts';
import { noteWhatIsMissing } from '../read-catalog.ts';
import { note } from '../terminal.ts';
import { toolboxOptions } from '../toolbox-options.ts';

export function define(command: Command): void {
  withToolFlags(command).action(mcp);
}

function mcp(flags: ToolFlags): void {
  const shared = new SharedState(resolveOptions('mcp', toolboxOptions(flags), TOOLBOX_OPTIONS), { turnless: true });
  noteWhatIsMissing(shared.snapshot.catalog, flags);
  const server = serveStdio(serverFactory(shared, note), { onerror: ({ message }) => note(message, 'red') });
  // Closing aborts the calls in flight, which ends their processes.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close());
}
