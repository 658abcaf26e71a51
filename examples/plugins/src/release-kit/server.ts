import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

const inputSchema = z.object({
  current: z.string().regex(/^\d+\.\d+\.\d+$/),
  change: z.enum(['breaking', 'feature', 'fix']),
});

function nextVersion({ current, change }: z.output<typeof inputSchema>): string {
  const [major = 0, minor = 0, patch = 0] = current.split('.').map(Number);
  const next = { breaking: [major + 1, 0, 0], feature: [major, minor + 1, 0], fix: [major, minor, patch + 1] };
  return next[change].join('.');
}

serveStdio(() => {
  const server = new McpServer({ name: 'versions', version: '1.0.0' });
  server.registerTool('next_version', { description: 'Gives the version after a change.', inputSchema }, (input) => ({
    content: [{ type: 'text', text: nextVersion(input) }],
  }));
  return server;
});
