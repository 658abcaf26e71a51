import { randomUUID } from 'node:crypto';
import { type AgentInstructions, discoverAgentInstructions, SkillbeltError } from '@skillbelt/policy';
import type { Tool } from '@skillbelt/sandbox-tools';
import type { ModelMessage, ToolSet } from 'ai';
import { SharedState } from '../catalog/shared-state.ts';
import type { SkillsAgentOptions } from '../config/agent-options.ts';
import { AGENT_OPTIONS } from '../config/agent-options.ts';
import type { PendingApproval } from '../config/approval.ts';
import type { ConversationStore } from '../config/conversation-store.ts';
import { requireModel } from '../config/model-options.ts';
import { requireUser } from '../config/require-user.ts';
import { resolveOptions } from '../config/resolve-options.ts';
import { ignorePolicyOf } from '../config/source-options.ts';
import { checkSdkTools } from '../conversation/gate/sdk-tools.ts';
import { ServerConnections } from '../conversation/mcp-servers/server-connections.ts';
import { type ChatMessage, readMessage } from '../loop/chat-message.ts';
import type { ChatOptions, ChatResult } from '../loop/chat-options.ts';
import { requireOwner } from '../loop/conversation-state.ts';
import { LiveConversations } from '../loop/live-conversations.ts';
import { type StreamEvent, streamTurn } from '../loop/stream-turn.ts';
import { memoryStore } from '../store/memory-store.ts';
import { type Toolbox, toolboxOf } from './skills-toolbox.ts';

/** The loaded skills, and which of them are active in one conversation. */
export interface AgentState extends Pick<Toolbox, 'skills' | 'sources' | 'diagnostics'> {
  /** The skills that the conversation's current or last turn activated. */
  activeSkills: string[];
}

/** An agent that runs skills, for any number of conversations at once. */
export interface ChatAgent extends AsyncDisposable {
  /**
   * Sends a user's message, lets the model use skills and tools until it has an answer, and resolves to that answer.
   */
  chat(message: ChatMessage, options?: ChatOptions): Promise<ChatResult>;
  /** Like {@link chat}, but yields text, tool calls and other events as they happen. The last event is `finish`. */
  stream(message: ChatMessage, options?: ChatOptions): AsyncIterable<StreamEvent>;
  /** Returns a conversation's whole history, and the calls in it that are waiting for approval. */
  getConversation(
    conversationId: string,
    options?: Pick<ChatOptions, 'user'>,
  ): Promise<{ messages: ModelMessage[]; approvals: PendingApproval[] }>;
  /**
   * Deletes a conversation's history, stops its commands and removes its scratch area. If you pass a `user`, the
   * conversation must belong to that user. Without an id, it ends the default conversation.
   */
  endConversation(conversationId?: string, options?: Pick<ChatOptions, 'user'>): Promise<void>;
  /**
   * Returns the loaded skills and diagnostics, and the active skills of a conversation: by default, the default one.
   */
  getState(conversationId?: string): AgentState;
  /** Reads skills, agent definitions and `AGENTS.md` again. */
  refreshCatalog(): void;
}

/** An agent, together with its toolbox and its project instructions. */
export interface SkillsAgentBundle {
  /** The agent itself. */
  agent: ChatAgent;
  /** The skills and tools that the agent uses. */
  toolbox: Toolbox;
  /** The `AGENTS.md` text in the system prompt, and the files that it comes from. */
  readonly instructions: AgentInstructions;
}

/** Makes an agent, and also returns its toolbox and its project instructions. */
export function createBundle(given: SkillsAgentOptions): SkillsAgentBundle {
  const options = resolveOptions('createSkillsAgent', given, AGENT_OPTIONS);
  const { system, extraTools = [], defaultConversationId } = options;
  const store = storeOf(options);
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
  const conversations = new LiveConversations(shared, options.idleTimeout);

  /** Each user has a default conversation of their own. */
  const defaultIdOf = (user: string | undefined): string | undefined =>
    user === undefined || defaultConversationId === undefined
      ? defaultConversationId
      : `${defaultConversationId}:${user}`;

  async function turn(given: ChatMessage, chat: ChatOptions, streaming: boolean): Promise<ChatResult> {
    if (chat.conversationId !== undefined) requireUser(chat.user, options);
    const storedId = chat.conversationId ?? defaultIdOf(chat.user);
    const id = storedId ?? randomUUID();
    const claim = { ...chat, store: storedId === undefined ? memoryStore(new Map()) : store };
    try {
      return await conversations.run(id, claim, async (conversation, held) => {
        // Loaded here, so that a program that only takes a toolbox never pays for the AI SDK.
        const [{ runTurn }, message] = await Promise.all([import('../loop/run-turn.ts'), readMessage(given)]);
        return runTurn(conversation, held, {
          ...chat,
          message,
          streaming,
          isKept: storedId !== undefined,
          model,
          system,
        });
      });
    } finally {
      if (storedId === undefined) await conversations.end(id, claim);
    }
  }

  const agent: ChatAgent = {
    chat: (message, chat = {}) => turn(message, chat, false),
    stream: (message, chat = {}) => streamTurn((streamed) => turn(message, streamed, true), chat),
    async getConversation(id, { user } = {}) {
      const { messages, state } = await store.read(id);
      requireOwner(id, state, user);
      return { messages, approvals: state.paused?.approvals ?? [] };
    },
    async endConversation(given, { user } = {}): Promise<void> {
      const id = given ?? defaultIdOf(user);
      if (id !== undefined) await conversations.end(id, { store, user });
    },
    getState: (id = defaultConversationId) => ({
      skills: toolbox.skills,
      sources: toolbox.sources,
      diagnostics: [...toolbox.diagnostics, ...instructions.diagnostics],
      activeSkills: (id === undefined ? undefined : conversations.peek(id))?.activeSkills ?? [],
    }),
    async [Symbol.asyncDispose](): Promise<void> {
      await Promise.all([conversations.releaseAll(), toolbox[Symbol.asyncDispose](), servers[Symbol.asyncDispose]()]);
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

function storeOf({ conversationStore, conversationMemory }: SkillsAgentOptions): ConversationStore {
  if (conversationStore && conversationMemory)
    throw new SkillbeltError(
      'invalid-option',
      'Both conversationStore and conversationMemory are set, but an agent keeps its conversations in one place. Remove one of them.',
    );
  return conversationStore ?? memoryStore(conversationMemory ?? new Map());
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
