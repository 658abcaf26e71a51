import type { CatalogSkill, SkillSource } from '@skillbelt/discovery';
import type { Tool } from '@skillbelt/sandbox-tools';
import type { AgentDefinition, Diagnostic } from '@skillbelt/skill-format';
import { SharedState } from '../catalog/shared-state.ts';
import type { EventListener } from '../config/events.ts';
import { requireUser } from '../config/require-user.ts';
import { resolveOptions } from '../config/resolve-options.ts';
import type { SkillsToolboxOptions } from '../config/toolbox-options.ts';
import { TOOLBOX_OPTIONS } from '../config/toolbox-options.ts';
import type { SkillsConversation } from '../conversation/conversation.ts';
import { openConversation } from '../loop/open-conversation.ts';
import { defaultConversation } from './default-conversation.ts';

/**
 * Skills and tools for any agent SDK. Once you call `beginTurn`, `tools` belong to one conversation. Until then, each
 * run of an SDK's loop is a separate conversation. To serve several users, call `conversation()` for each.
 */
export interface Toolbox extends Pick<SkillsConversation, 'tools' | 'beginTurn'>, AsyncDisposable {
  /** The skills that loaded and are not switched off. */
  readonly skills: CatalogSkill[];
  /** The agent definitions that loaded. Each is a type of subagent. */
  readonly agents: AgentDefinition[];
  /** The places that were searched for skills, each with its status. */
  readonly sources: SkillSource[];
  /** The errors and warnings from loading. */
  readonly diagnostics: Diagnostic[];
  /**
   * The text to add to your system prompt: plugin rules, memory instructions and the `<skills_instructions>` segment.
   */
  readonly instructions: string;
  /**
   * Opens a new conversation, whose tools have their own state. If `memories` is on, `user` must say whose notes it
   * sees.
   */
  conversation(options?: { user?: string; onEvent?: EventListener }): SkillsConversation;
  /** Reads skills and agent definitions again, for every conversation. */
  refresh(): void;
}

/** Makes a toolbox from skills that are already loaded. */
export function toolboxOf(shared: SharedState): Toolbox {
  const own = defaultConversation(shared);
  return {
    get tools(): Tool[] {
      return own.tools;
    },
    get skills(): CatalogSkill[] {
      return shared.snapshot.enabled;
    },
    get agents(): AgentDefinition[] {
      return shared.snapshot.agents;
    },
    get sources(): SkillSource[] {
      return shared.snapshot.catalog.sources;
    },
    get diagnostics(): Diagnostic[] {
      return shared.snapshot.diagnostics;
    },
    get instructions(): string {
      return shared.systemPrompt();
    },
    beginTurn: own.beginTurn,
    conversation({ user, onEvent } = {}): SkillsConversation {
      requireUser(user, shared.options);
      return openConversation(shared, { user, driver: { onEvent } });
    },
    [Symbol.asyncDispose]: own[Symbol.asyncDispose],
    refresh: () => shared.refresh(),
  };
}

/** Loads the skills and makes the tools that they need. A wrong option throws `invalid-option`. */
export function createSkillsToolbox(options: SkillsToolboxOptions = {}): Toolbox {
  return toolboxOf(new SharedState(resolveOptions('createSkillsToolbox', options, TOOLBOX_OPTIONS)));
}
