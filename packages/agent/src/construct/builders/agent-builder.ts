import type { Tool } from '@skillbelt/sandbox-tools';
import type { LanguageModelMiddleware, ToolSet } from 'ai';
import type { SkillsAgentOptions } from '../../config/agent-options.ts';
import { type ChatAgent, createBundle, createSkillsAgent, type SkillsAgentBundle } from '../skills-agent.ts';
import { ToolsBuilder } from './tools-builder.ts';

type Given<Key extends keyof SkillsAgentOptions> = NonNullable<SkillsAgentOptions[Key]>;

/** Fills the options of `createSkillsAgent`. */
export class SkillsAgentBuilder extends ToolsBuilder<SkillsAgentOptions> {
  system(text: string): this {
    return this.set('system', text);
  }

  instructionDiscovery(options: Given<'instructionDiscovery'> = true): this {
    return this.set('instructionDiscovery', options);
  }

  extraTools(...tools: (Tool | readonly Tool[] | ToolSet)[]): this {
    return this.add('extraTools', tools.flat());
  }

  advisors(...middleware: (LanguageModelMiddleware | readonly LanguageModelMiddleware[])[]): this {
    return this.add('advisors', middleware.flat());
  }

  mcpServers(servers: Given<'mcpServers'>): this {
    return this.set('mcpServers', servers);
  }

  conversationMemory(memory: Given<'conversationMemory'>): this {
    return this.set('conversationMemory', memory);
  }

  conversationStore(store: Given<'conversationStore'>): this {
    return this.set('conversationStore', store);
  }

  idleTimeout(milliseconds: number): this {
    return this.set('idleTimeout', milliseconds);
  }

  defaultConversationId(id: string): this {
    return this.set('defaultConversationId', id);
  }

  defaultOptions(settings: Given<'defaultOptions'>): this {
    return this.set('defaultOptions', settings);
  }

  clientBuilderOptions(settings: Given<'clientBuilderOptions'>): this {
    return this.set('clientBuilderOptions', settings);
  }

  maxSteps(count: number): this {
    return this.set('maxSteps', count);
  }

  historyBudget(tokens: number): this {
    return this.set('historyBudget', tokens);
  }

  contextSize(tokens: number): this {
    return this.set('contextSize', tokens);
  }

  build(): ChatAgent {
    return createSkillsAgent(this.options);
  }

  buildBundle(): SkillsAgentBundle {
    return createBundle(this.options);
  }
}

/** The whole agent. */
export const SkillsAgent = {
  builder: (options: SkillsAgentOptions = {}): SkillsAgentBuilder => new SkillsAgentBuilder(options),
};
export type SkillsAgent = ChatAgent;
