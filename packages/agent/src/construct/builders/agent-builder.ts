import type { Tool } from '@skillbelt/sandbox-tools';
import type { LanguageModelMiddleware, ToolSet } from 'ai';
import type { SkillsAgentOptions } from '../../config/agent-options.ts';
import { type ChatAgent, createBundle, createSkillsAgent, type SkillsAgentBundle } from '../skills-agent.ts';
import { ToolsBuilder } from './tools-builder.ts';

type Given<Key extends keyof SkillsAgentOptions> = NonNullable<SkillsAgentOptions[Key]>;

/** Collects the options of {@link createSkillsAgent}, one method at a time. */
export class SkillsAgentBuilder extends ToolsBuilder<SkillsAgentOptions> {
  /**
   * Sets the start of the system prompt. `AGENTS.md`, plugin rules and the memory instructions follow it. Empty by
   * default.
   */
  system(text: string): this {
    return this.set('system', text);
  }

  /**
   * Says how `AGENTS.md` files are found for the system prompt. By default, they are read from the top of the
   * repository down to the workspace, up to 32 KiB. `false` reads none.
   */
  instructionDiscovery(options: Given<'instructionDiscovery'> = true): this {
    return this.set('instructionDiscovery', options);
  }

  /**
   * Adds tools of your own: Skillbelt tools from `defineTool()`, or an object of AI SDK tools by name. The active
   * skills' tool rules apply to them too. None by default.
   */
  extraTools(...tools: (Tool | readonly Tool[] | ToolSet)[]): this {
    return this.add('extraTools', tools.flat());
  }

  /** Wraps the model in AI SDK middleware. The first one that you add is the outermost. None by default. */
  advisors(...middleware: (LanguageModelMiddleware | readonly LanguageModelMiddleware[])[]): this {
    return this.add('advisors', middleware.flat());
  }

  /**
   * Sets the MCP servers to connect to, by name. The model sees each of their tools as `mcp__SERVER__TOOL`. None by
   * default.
   */
  mcpServers(servers: Given<'mcpServers'>): this {
    return this.set('mcpServers', servers);
  }

  /**
   * Keeps each conversation's messages in an object with `get`, `set` and `delete`, for use by one process. By default,
   * a new `Map`. If several processes share conversations, use {@link conversationStore} instead.
   */
  conversationMemory(memory: Given<'conversationMemory'>): this {
    return this.set('conversationMemory', memory);
  }

  /**
   * Keeps conversations in a store that several processes can share, and that outlasts a restart. It cannot be combined
   * with {@link conversationMemory}. By default, conversations are kept in memory.
   */
  conversationStore(store: Given<'conversationStore'>): this {
    return this.set('conversationStore', store);
  }

  /**
   * Sets how long a conversation may go without a turn before its background commands are stopped and its scratch area
   * is removed. Its history is kept. By default, 30 minutes.
   */
  idleTimeout(milliseconds: number): this {
    return this.set('idleTimeout', milliseconds);
  }

  /**
   * Sets the conversation that a `chat()` without a `conversationId` continues. Each `user` gets a separate one. By
   * default there is none, so such a turn starts afresh and is not kept.
   */
  defaultConversationId(id: string): this {
    return this.set('defaultConversationId', id);
  }

  /**
   * Sets the AI SDK's settings for each model call, such as `temperature`, `maxRetries` and `providerOptions`. By
   * default, the SDK's own apply.
   */
  defaultOptions(settings: Given<'defaultOptions'>): this {
    return this.set('defaultOptions', settings);
  }

  /**
   * Sets the AI SDK's settings for the loop around the model calls: `telemetry`, `repairToolCall`, `toolOrder` and
   * `onStepStart`. None is set by default.
   */
  clientBuilderOptions(settings: Given<'clientBuilderOptions'>): this {
    return this.set('clientBuilderOptions', settings);
  }

  /**
   * Limits the model calls in one turn. The last call cannot use a tool, so the model has to answer. Each subagent has
   * the same limit, counted separately. By default, 50.
   */
  maxSteps(count: number): this {
    return this.set('maxSteps', count);
  }

  /**
   * Limits how many tokens of history are sent to the model. The stored history stays complete. By default, 120,000.
   */
  historyBudget(tokens: number): this {
    return this.set('historyBudget', tokens);
  }

  /**
   * Tells the agent the size of the model's context window, in tokens. By default, the agent learns it the first time
   * that the server refuses a prompt as too long.
   */
  contextSize(tokens: number): this {
    return this.set('contextSize', tokens);
  }

  /** Checks the options, loads the skills and returns the agent. A wrong option throws `invalid-option`. */
  build(): ChatAgent {
    return createSkillsAgent(this.options);
  }

  /** Like {@link build}, but also returns the agent's toolbox and the `AGENTS.md` files that it has read. */
  buildBundle(): SkillsAgentBundle {
    return createBundle(this.options);
  }
}

/** Builds a complete agent: a model, skills, tools and conversations. */
export const SkillsAgent = {
  /** Starts a builder, with no options set unless you pass some. */
  builder: (options: SkillsAgentOptions = {}): SkillsAgentBuilder => new SkillsAgentBuilder(options),
};
/** What `SkillsAgent.builder().build()` returns. */
export type SkillsAgent = ChatAgent;
