// Validates a plugin and gives it to an agent. Only with --mcp does it start the plugin's MCP server.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { prepareMcpServer, SkillsAgent, validatePluginDirectory } from '@skillbelt/agent';
import { scriptedModel } from '@skillbelt/agent/testing';

const { values: flags } = parseArgs({ options: { mcp: { type: 'boolean' } } });

const { valid, plugins, diagnostics } = validatePluginDirectory(join(import.meta.dirname, 'release-kit'));
const [plugin] = plugins;
if (!valid || !plugin) throw new Error(diagnostics.map(({ path, message }) => `${path}: ${message}`).join('\n'));
console.log(`${plugin.name} is valid. Its hooks stay data: ${JSON.stringify(plugin.hooks)}`);

// The script stands in for a model, so that the example needs no key.
const model = scriptedModel([
  { tool: 'Skill', input: { skill: 'release-notes' } },
  ({ system, results }) => `The system prompt:\n${system}\n\nThe skill:\n${results[0]?.content}`,
]);
const agent = SkillsAgent.builder().chatModel(model).sourceMode('replace').addPlugin(plugin).build();
const { text } = await agent.chat('Write the notes for this release.');
console.log(text);

if (flags.mcp) {
  const server = prepareMcpServer(plugin, 'versions', { dataDirectory: '.plugin-data' });
  if (server.type !== 'stdio') throw new Error('This example connects over stdio only.');
  const client = new Client({ name: 'plugins-example', version: '1.0.0' });
  await client.connect(new StdioClientTransport(server));
  try {
    const result = await client.callTool({ name: 'next_version', arguments: { current: '1.4.2', change: 'feature' } });
    console.log(`next_version: ${JSON.stringify(result.content)}`);
  } finally {
    await client.close();
  }
}
