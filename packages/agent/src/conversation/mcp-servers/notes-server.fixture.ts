import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

serveStdio(() => {
  const server = new McpServer({ name: 'notes', version: '1' });
  server.registerTool('echo', { inputSchema: z.object({ text: z.string().max(5000) }) }, ({ text }) => ({
    content: [{ type: 'text', text: `${process.env.GREETING} ${text}` }],
  }));
  server.registerTool('stop.now', {}, () => process.exit(1));
  return server;
});
