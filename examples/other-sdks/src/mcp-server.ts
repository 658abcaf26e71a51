import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { createSandboxTools } from '@skillbelt/sandbox-tools';
import { registerMcpTools } from '@skillbelt/sandbox-tools/mcp';

const server = new McpServer({ name: 'sandbox-tools', version: '1.0.0' });
registerMcpTools(server, createSandboxTools({ workspace: process.argv[2] ?? '.', shell: true }));
await server.connect(new StdioServerTransport());
