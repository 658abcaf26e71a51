import type { CatalogOptions, CatalogSkill } from '@skillbelt/discovery';
import type { AgentPlugin } from '@skillbelt/plugins';
import type { SandboxToolsOptions, Tool } from '@skillbelt/sandbox-tools';
import { kind, type OptionKinds, SANDBOX_TOOLS_OPTIONS } from '@skillbelt/sandbox-tools/internal';
import type { SemanticDiscoveryOptions } from '@skillbelt/semantic-index';
import { z } from 'zod';
import type { ApproveTool } from './approval.ts';
import type { Activator } from './events.ts';
import type { ChatModel, ModelOptions } from './model-options.ts';
import { MODEL, MODEL_OPTIONS } from './model-options.ts';
import { CATALOG_OPTIONS, SEMANTIC_DISCOVERY_OPTIONS } from './sibling-options.ts';

export const DEFAULT_TOOL_NAME = 'Skill';

/** Which skills there are, and how the `Skill` tool presents them. */
export interface SkillsToolOptions
  extends Omit<CatalogOptions, 'aiIgnorePolicy'>,
    Pick<SandboxToolsOptions, 'aiIgnore' | 'aiIgnorePolicy'> {
  /** Plugins whose skills, commands, rules and agent definitions are added. This starts no server. None by default. */
  plugins?: readonly AgentPlugin[];
  /** Names or patterns, such as `deploy-*`, of skills that nobody can activate. None by default. */
  disabledSkills?: readonly string[];
  /** `Skill` by default. */
  toolName?: string;
  /** The tool's description. The catalog replaces `{skills}`, or else follows the text. By default, a built-in text. */
  toolDescriptionTemplate?: string;
  /** Called before each activation takes effect. If it throws, the activation is refused. None by default. */
  onActivate?: (skill: CatalogSkill, activation: { by: Activator; args?: string }) => unknown;
}

export const SKILLS_TOOL_OPTIONS: OptionKinds<SkillsToolOptions> = {
  ...CATALOG_OPTIONS,
  aiIgnore: SANDBOX_TOOLS_OPTIONS.aiIgnore,
  disabledSkills: kind.texts,
  toolName: { expected: '1 to 64 letters, digits, - and _', schema: z.string().regex(/^[\w-]{1,64}$/) },
  toolDescriptionTemplate: kind.text,
  onActivate: kind.callback,
};

/** How subagents run. */
export interface TaskOptions {
  /** The model that subagents use. By default, the main model. */
  chatModel?: ChatModel;
  /** The system prompt of a subagent that has no definition. By default, a built-in text. */
  system?: string;
  /** The models that agent definitions name in their `model` field, such as `{ haiku }`. None by default. */
  models?: Record<string, ChatModel>;
}

/** Everything about skills and tools. A toolbox needs a model only for subagents. */
export interface SkillsToolboxOptions
  extends SkillsToolOptions,
    Omit<SandboxToolsOptions, 'workspace' | 'readOnlyDirectories' | 'protectedPaths' | 'user'>,
    ModelOptions {
  /** Where the model sees the catalog: in the `Skill` tool (default), the system prompt, or only by searching. */
  catalogPlacement?: 'tool' | 'system' | 'none';
  /** `subagent` runs every skill in a subagent. By default only those with `context: fork` do. */
  mode?: 'prompt' | 'subagent';
  /** More folders that the tools may read and never write. None by default. */
  readOnlyDirectories?: readonly string[];
  /** More paths that the tools may never write. None by default. */
  protectedPaths?: readonly string[];
  /** `false` keeps every skill's folder readable after an activation. */
  perSkillSandbox?: boolean;
  /**
   * `enforce`, the default, keeps an active skill to its `allowed-tools`. `record` keeps that list only as data.
   * `disallowed-tools` and an agent definition's `tools` hold either way.
   */
  allowedTools?: 'enforce' | 'record';
  /** Rules, such as `Bash` or `Edit(src/**)`, for the calls that run only when approved. None by default. */
  needsApproval?: readonly string[];
  /**
   * Decides a call that `needsApproval` names, or that is outside the active skills' `allowed-tools`. Without it, the
   * first waits for an answer, and the second is denied.
   */
  approveTool?: ApproveTool;
  /**
   * Ranks skills with a built index. A missing or outdated index is an error, unless `required` is false. By default,
   * an index is used if there is one.
   */
  semanticDiscovery?: boolean | (SemanticDiscoveryOptions & { required?: boolean });
  /** Offers `Task`. Agent definitions switch it on too. Otherwise it is off by default. */
  task?: boolean | TaskOptions;
  /** Folders of declarative agent definitions, which become subagent types. None by default. */
  agentDirectories?: readonly string[];
  /** The host's own tools, under the same enforcement as the rest. None by default. */
  extraTools?: readonly Tool[];
}

// Each conversation names its own user.
const { user: _, ...SHARED_TOOL_OPTIONS } = SANDBOX_TOOLS_OPTIONS;

export const TOOLBOX_OPTIONS: OptionKinds<SkillsToolboxOptions> = {
  ...SKILLS_TOOL_OPTIONS,
  ...SHARED_TOOL_OPTIONS,
  ...MODEL_OPTIONS,
  catalogPlacement: kind.oneOf('tool', 'system', 'none'),
  mode: kind.oneOf('prompt', 'subagent'),
  readOnlyDirectories: kind.paths,
  protectedPaths: kind.paths,
  perSkillSandbox: kind.flag,
  allowedTools: kind.oneOf('enforce', 'record'),
  needsApproval: kind.texts,
  approveTool: kind.callback,
  semanticDiscovery: kind.feature(SEMANTIC_DISCOVERY_OPTIONS),
  task: kind.feature<TaskOptions>({ chatModel: MODEL, system: kind.text, models: kind.object }),
  agentDirectories: kind.paths,
  extraTools: kind.list,
};
