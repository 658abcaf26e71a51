import { randomUUID } from 'node:crypto';
import { type AgentInstructions, discoverAgentInstructions } from '@skillbelt/policy';
import type { Tool } from '@skillbelt/sandbox-tools';
import type { ToolSet } from 'ai';
import { SharedState } from '../catalog/shared-state.ts';
import type { ConversationMemory, SkillsAgentOptions } from '../config/agent-options.ts';
import { AGENT_OPTIONS } from '../config/agent-options.ts';
import { requireModel } from '../config/model-options.ts';
import { requireUser } from '../config/require-user.ts';
import { resolveOptions } from '../config/resolve-options.ts';
import { ignorePolicyOf } from '../config/source-options.ts';
import { checkSdkTools } from '../conversation/gate/sdk-tools.ts';
import { ServerConnections } from '../conversation/mcp-servers/server-connections.ts';
import { LiveConversations } from '../loop/live-conversations.ts';
import { type ChatOptions, type ChatResult, runTurn } from '../loop/run-turn.ts';
import { type StreamEvent, streamTurn } from '../loop/stream-turn.ts';
import { type Toolbox, toolboxOf } from './skills-toolbox.ts';

/** The catalog, and where one conversation stands. */
export interface AgentState extends Pick<Toolbox, 'skills' | 'sources' | 'diagnostics'> {
  /** The skills that the conversation's current or last turn activated. */
  activeSkills: string[];
}

/** An agent that runs skills, for any number of conversations at once. */
export interface ChatAgent extends AsyncDisposable {
  chat(message: string, options?: ChatOptions): Promise<ChatResult>;
  stream(message: string, options?: ChatOptions): AsyncIterable<StreamEvent>;
  /** Deletes a conversation's history and releases its state. */
  endConversation(conversationId?: string): Promise<void>;
  getState(conversationId?: string): AgentState;
  /** Reads skills, agent definitions and `AGENTS.md` again. */
  refreshCatalog(): void;
}

/** An agent, its toolbox, and where its project instructions come from. */
export interface SkillsAgentBundle {
  agent: ChatAgent;
  toolbox: Toolbox;
  readonly instructions: AgentInstructions;
}

export function createBundle(given: SkillsAgentOptions): SkillsAgentBundle {
  const options = resolveOptions('createSkillsAgent', given, AGENT_OPTIONS);
  const { system, extraTools = [], conversationMemory: memory = new Map(), defaultConversationId } = options;
  const model = requireModel(options.chatModel, 'An agent');
  const sdkTools: ToolSet = Object.assign({}, ...extraTools.filter((tool) => !isTool(tool)));
  checkSdkTools(sdkTools);
  const servers = new ServerConnections(options);
  const shared: SharedState = new SharedState(
    { ...options, extraTools: extraTools.filter(isTool) },
    {
      sdkTools,
      serverTools: () => servers.tools(),
      instructionDiscovery: options.instructionDiscovery,
      projectInstructions: () => instructions.content,
    },
  );
  const readInstructions = (): AgentInstructions => discoverInstructions(options);
  let instructions = readInstructions();
  const toolbox = toolboxOf(shared);
  const conversations = new LiveConversations(shared);

  async function turn(message: string, chat: ChatOptions, streaming: boolean): Promise<ChatResult> {
    const { user } = chat;
    if (chat.conversationId !== undefined) requireUser(user, options);
    const run = (conversationId: string, store: ConversationMemory): Promise<ChatResult> =>
      conversations.run(
        conversationId,
        (conversation) =>
          runTurn(conversation, { ...chat, message, conversationId, streaming, model, system, memory: store }),
        chat,
      );
    if (chat.conversationId !== undefined) return run(chat.conversationId, memory);
    // Each user has a default conversation of their own.
    if (defaultConversationId !== undefined) {
      return run(user === undefined ? defaultConversationId : `${defaultConversationId}:${user}`, memory);
    }
    const id = randomUUID();
    try {
      return await run(id, new Map());
    } finally {
      await conversations.end(id, () => undefined);
    }
  }

  const agent: ChatAgent = {
    chat: (message, chat = {}) => turn(message, chat, false),
    stream: (message, chat = {}) => streamTurn((streamed) => turn(message, streamed, true), chat),
    async endConversation(id = defaultConversationId): Promise<void> {
      if (id !== undefined) await conversations.end(id, () => memory.delete(id));
    },
    getState: (id = defaultConversationId) => ({
      skills: toolbox.skills,
      sources: toolbox.sources,
      diagnostics: [...toolbox.diagnostics, ...instructions.diagnostics],
      activeSkills: (id === undefined ? undefined : conversations.peek(id))?.activeSkills ?? [],
    }),
    async [Symbol.asyncDispose](): Promise<void> {
      await Promise.all([conversations.endAll(), toolbox[Symbol.asyncDispose](), servers[Symbol.asyncDispose]()]);
    },
    refreshCatalog(): void {
      toolbox.refresh();
      instructions = readInstructions();
    },
  };
  return {
    agent,
    toolbox,
    get instructions(): AgentInstructions {
      return instructions;
    },
  };
}

/** Loads the skills, and makes an agent that runs them on `chatModel`. */
export function createSkillsAgent(options: SkillsAgentOptions): ChatAgent {
  return createBundle(options).agent;
}

function isTool(tool: Tool | ToolSet): tool is Tool {
  return typeof tool.name === 'string' && typeof tool.execute === 'function';
}

function discoverInstructions(options: SkillsAgentOptions): AgentInstructions {
  const { instructionDiscovery, workspace, onSuppressed } = options;
  if (instructionDiscovery === false) return { content: '', sources: [], diagnostics: [] };
  const settings = typeof instructionDiscovery === 'object' ? instructionDiscovery : {};
  return discoverAgentInstructions({ ...settings, workspace, aiIgnorePolicy: ignorePolicyOf(options), onSuppressed });
}
