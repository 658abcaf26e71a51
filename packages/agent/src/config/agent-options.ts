import type { AgentInstructionsOptions } from '@skillbelt/policy';
import type { Tool } from '@skillbelt/sandbox-tools';
import { kind, type OptionKinds } from '@skillbelt/sandbox-tools/internal';
import type { ModelMessage, ToolSet } from 'ai';
import type { ConversationStore } from './conversation-store.ts';
import { MCP_SERVERS, type McpServerEntry } from './mcp-servers.ts';
import { COUNT } from './sibling-options.ts';
import type { SkillsToolboxOptions } from './toolbox-options.ts';
import { TOOLBOX_OPTIONS } from './toolbox-options.ts';

/** Where histories are kept between turns. A `Map` is one, and the default. */
export interface ConversationMemory {
  /** Returns a conversation's messages, or nothing for an unknown id. */
  get(id: string): ModelMessage[] | undefined | Promise<ModelMessage[] | undefined>;
  /** Replaces a conversation's messages. It may return a promise. */
  set(id: string, messages: ModelMessage[]): unknown;
  /** Forgets a conversation. It may return a promise. */
  delete(id: string): unknown;
}

/** The toolbox's options, and what only an agent has. */
export interface SkillsAgentOptions extends Omit<SkillsToolboxOptions, 'extraTools'> {
  /** The start of the system prompt. Empty by default. */
  system?: string;
  /** How `AGENTS.md` files are found; `false` reads none. */
  instructionDiscovery?:
    | boolean
    | Pick<AgentInstructionsOptions, 'workingDirectory' | 'fallbackFilenames' | 'maxBytes'>;
  /** Skillbelt tools, and AI SDK tools by name. The active skills' `allowed-tools` cover them all. None by default. */
  extraTools?: readonly (Tool | ToolSet)[];
  /** The MCP servers to connect, by name. Their tools are called `mcp__name__tool`. None by default. */
  mcpServers?: Record<string, McpServerEntry>;
  /** Keeps histories for one process. A `Map` by default. */
  conversationMemory?: ConversationMemory;
  /** Keeps conversations for any number of processes, in place of `conversationMemory`. None by default. */
  conversationStore?: ConversationStore;
  /** The milliseconds after its last turn at which a conversation's commands and scratch area end, 30 minutes by default. */
  idleTimeout?: number;
  /** The conversation of a call that names none. Without it, such a turn stands alone and is not kept. */
  defaultConversationId?: string;
}

export const AGENT_OPTIONS: OptionKinds<SkillsAgentOptions> = {
  ...TOOLBOX_OPTIONS,
  system: kind.text,
  instructionDiscovery: kind.feature<Extract<SkillsAgentOptions['instructionDiscovery'], object>>({
    workingDirectory: kind.path,
    fallbackFilenames: kind.texts,
    maxBytes: COUNT,
  }),
  mcpServers: MCP_SERVERS,
  conversationMemory: kind.object,
  conversationStore: kind.object,
  idleTimeout: kind.positive,
  defaultConversationId: kind.text,
};
