import { McpServer } from '@modelcontextprotocol/server';
import { SkillsExtension } from '@modelcontextprotocol/server/ext/skills';
import { registerMcpTools } from '@skillbelt/sandbox-tools/mcp';
import manifest from '../../package.json' with { type: 'json' };
import { Conversation } from '../toolbox/conversation.ts';
import type { SkillsToolboxOptions } from '../toolbox/options.ts';
import { Setup } from '../toolbox/setup.ts';
import { skillSource } from './skill-source.ts';

/** A toolbox's options, and where to report a skill that the skills extension cannot carry. */
export interface SkillsMcpOptions extends SkillsToolboxOptions {
  onWarning?: (message: string) => void;
}

/**
 * Loads the skills once, and gives the factory that the MCP SDK's `serveStdio` takes. Each server that it makes is one
 * conversation, and serves the tools and the skills extension.
 */
export function skillsMcpServer(options: SkillsMcpOptions = {}): () => McpServer {
  const setup = new Setup(options, { turnless: true });
  const warn = options.onWarning ?? console.warn;
  const skills = new SkillsExtension({
    source: skillSource(setup.stock, warn),
    onWarning: ({ path, message }) => warn(`${path}: ${message}`),
  });
  return () => {
    const instructions = setup.systemPrompt() || undefined;
    const server = new McpServer(
      { name: 'skillbelt', version: manifest.version },
      { instructions, extensions: [skills] },
    );
    registerMcpTools(server, new Conversation(setup).tools);
    return server;
  };
}
