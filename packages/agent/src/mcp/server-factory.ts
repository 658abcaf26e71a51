import { McpServer } from '@modelcontextprotocol/server';
import { SkillsExtension } from '@modelcontextprotocol/server/ext/skills';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { registerMcpTools } from '@skillbelt/sandbox-tools/mcp';
import manifest from '../../package.json' with { type: 'json' };
import type { SharedState } from '../catalog/shared-state.ts';
import { openConversation } from '../loop/open-conversation.ts';
import { skillSource } from './skill-source.ts';

/** Makes servers of the tools and the skills extension. Each is one conversation. */
export function serverFactory(shared: SharedState, warn: (message: string) => void): () => McpServer {
  const skills = new SkillsExtension({
    source: skillSource(shared.snapshot, warn),
    onWarning: ({ path, message }) => warn(`${path}: ${message}`),
  });
  return () => {
    const instructions = shared.systemPrompt() || undefined;
    const server = new McpServer(
      { name: 'skillbelt', version: manifest.version },
      { instructions, extensions: [skills] },
    );
    const conversation = openConversation(shared);
    registerMcpTools(server, conversation.tools);
    server.server.onclose = () => void conversation[Symbol.asyncDispose]().catch((error) => warn(errorMessage(error)));
    return server;
  };
}
