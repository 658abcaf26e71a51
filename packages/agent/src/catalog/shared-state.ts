import { renderPluginRules } from '@skillbelt/plugins';
import { memoryInstructions, type Tool } from '@skillbelt/sandbox-tools';
import type { ToolSet } from 'ai';
import type { SkillsAgentOptions } from '../config/agent-options.ts';
import { requireModel } from '../config/model-options.ts';
import type { Resolved } from '../config/resolve-options.ts';
import type { TaskOptions } from '../config/toolbox-options.ts';
import { loadSnapshot, type Snapshot } from './snapshot.ts';

/** What the agent and the MCP server add to a toolbox. */
export interface HostExtras {
  /** The project's `AGENTS.md`. */
  projectInstructions?: () => string;
  /** How a subfolder's `AGENTS.md` is found. `false` shows none. */
  instructionDiscovery?: SkillsAgentOptions['instructionDiscovery'];
  sdkTools?: ToolSet;
  /** The tools of the MCP servers that the host has named. */
  serverTools?: () => Promise<Tool[]>;
  /** True for a host that sees no user messages. It gets no shortlist, and `SkillDone` ends its turns. */
  turnless?: boolean;
}

/** What all conversations of one toolbox share. */
export class SharedState {
  readonly options: Resolved;
  readonly sdkTools: ToolSet;
  readonly serverTools: HostExtras['serverTools'];
  readonly instructionDiscovery: HostExtras['instructionDiscovery'];
  readonly turnless: boolean;
  readonly task: TaskOptions;
  readonly #projectInstructions: HostExtras['projectInstructions'];
  snapshot: Snapshot;

  constructor(
    options: Resolved,
    { projectInstructions, instructionDiscovery, sdkTools = {}, serverTools, turnless = false }: HostExtras = {},
  ) {
    const task = typeof options.task === 'object' ? options.task : {};
    this.task = { ...task, chatModel: task.chatModel ?? options.chatModel };
    if (this.task.chatModel || options.task || options.mode === 'subagent')
      requireModel(this.task.chatModel, 'A subagent');
    this.sdkTools = sdkTools;
    this.serverTools = serverTools;
    this.instructionDiscovery = instructionDiscovery;
    this.turnless = turnless;
    this.#projectInstructions = projectInstructions;
    this.snapshot = loadSnapshot(options, !turnless);
    this.options = options;
  }

  refresh(): void {
    this.snapshot = loadSnapshot(this.options, !this.turnless);
  }

  /** The system prompt that starts with `lead`. */
  systemPrompt(lead?: string): string {
    const { plugins = [], memories } = this.options;
    return [
      lead,
      this.#projectInstructions?.(),
      ...plugins.map(renderPluginRules),
      memories && memoryInstructions(),
      this.snapshot.texts.segment,
    ]
      .filter(Boolean)
      .join('\n\n');
  }
}
