import { SkillbeltError } from '@skillbelt/policy';
import type { ReadHistory, ShellOptions, Tool } from '@skillbelt/sandbox-tools';
import { type ShellSession, sandboxTools } from '@skillbelt/sandbox-tools/internal';
import { skillVariables } from '@skillbelt/skill-format/internal';

import type { SkillRequest } from '../catalog/open-skill.ts';
import type { SharedState } from '../catalog/shared-state.ts';
import { type SkillAccess, skillAccess } from '../catalog/skill-folders.ts';
import { skillValues } from '../catalog/skill-values.ts';
import type { Snapshot } from '../catalog/snapshot.ts';
import type { Assignment } from './assignments.ts';
import type { FolderInstructions } from './folder-instructions.ts';
import type { Gate } from './gate/gate.ts';
import type { Scope } from './gate/scope.ts';
import { memoized } from './memoized.ts';
import type { SkillBlocks } from './skill-blocks.ts';
import { skillDoneTool } from './tools/skill-done-tool.ts';
import { skillSearchTool } from './tools/skill-search-tool.ts';
import { defineSkillTool } from './tools/skill-tool.ts';
import { GENERAL_PURPOSE, taskTool } from './tools/task-tool.ts';

/** What the tools need of their conversation. */
interface ToolHost {
  readonly shared: SharedState;
  readonly scope: Scope;
  readonly gate: Gate;
  readonly isSubagent: boolean;
  readonly user: string | undefined;
  readonly sessionId: string;
  readonly shell: ShellSession | undefined;
  readonly readHistory: ReadHistory;
  readonly folderInstructions: FolderInstructions | undefined;
  readonly inContext: SkillBlocks;
  readonly activeSkills: string[];
  fulfil(request: SkillRequest, signal?: AbortSignal): Promise<string>;
  delegate(assignment: Assignment, signal?: AbortSignal): Promise<string>;
}

/** Makes a conversation's tools, each behind the gate. Those that hold state are made once, and survive a refresh. */
export function conversationTools(conversation: ToolHost): () => Tool[] {
  const { shared, scope, gate, isSubagent } = conversation;
  const { options } = shared;
  const accessFor = memoized(skillAccess);
  const access = (): SkillAccess => accessFor(shared.snapshot, scope.skills(), options);
  const jailed = sandboxTools(
    {
      ...options,
      user: conversation.user,
      shell: shellOptions(conversation),
      askUser: isSubagent ? undefined : options.askUser,
      readOnlyDirectories: () => access().readOnlyDirectories,
      protectedPaths: () => access().protectedPaths,
    },
    conversation.shell,
    conversation.readHistory,
  );
  const working = jailed.map((tool) => conversation.folderInstructions?.attachTo(tool) ?? tool);
  const skill = defineSkillTool(
    options,
    () => ({ catalog: shared.snapshot.catalog, description: shared.snapshot.texts.toolDescription }),
    (request, signal) => conversation.fulfil(request, signal),
  );

  const tools = memoized((snapshot: Snapshot) => {
    const others = [...catalogTools(conversation, snapshot), ...working, ...(options.extraTools ?? [])];
    const all = [
      ...(snapshot.offered.size > 0 || isServed(conversation) ? [gate.guard(skill, 'Skill')] : []),
      ...others.map((tool) => gate.guard(tool)),
    ];
    requireDistinct([...all.map(({ name }) => name), ...Object.keys(shared.sdkTools)]);
    return all;
  });
  // Made at once, so that a clash of names fails the build and not the first turn.
  tools(shared.snapshot);
  return () => tools(shared.snapshot);
}

/** The host's shell options, with the variables of the skill that was activated last. The host's own values win. */
function shellOptions({ shared: { options }, scope, sessionId }: ToolHost): ShellOptions | undefined {
  if (!options.shell) return undefined;
  const { env, ...shell } = options.shell === true ? ({} as ShellOptions) : options.shell;
  return {
    ...shell,
    env: () =>
      Object.assign(
        {},
        ...scope.skills().map((skill) => skillVariables({ ...skillValues(skill, options), sessionId })),
        typeof env === 'function' ? env() : env,
      ),
  };
}

/** An MCP client has the skills' tools even while there is no skill, since it may never list the tools again. */
function isServed({ shared, isSubagent }: ToolHost): boolean {
  return shared.turnless && !isSubagent;
}

/** The tools that exist only if the catalog holds something for them. */
function catalogTools(conversation: ToolHost, { offered, texts, agents }: Snapshot): Tool[] {
  const { shared, isSubagent } = conversation;
  const served = isServed(conversation);
  const tools: Tool[] = [];
  if (served || (offered.size > 0 && texts.disclosure !== 'list'))
    tools.push(skillSearchTool(() => shared.snapshot.retriever));
  if (served) {
    tools.push(
      skillDoneTool(() => {
        const ended = conversation.activeSkills;
        conversation.scope.end();
        // The client may clear its context between tasks without telling the server.
        conversation.inContext.clear();
        return ended;
      }),
    );
  }
  if (!isSubagent && shared.task.chatModel && (shared.options.task ?? agents.length > 0)) {
    tools.push(
      taskTool(agents, (prompt, definition, signal) =>
        conversation.delegate({ name: definition?.name ?? GENERAL_PURPOSE, prompt, definition }, signal),
      ),
    );
  }
  return tools;
}

function requireDistinct(names: string[]): void {
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice)
    throw new SkillbeltError(
      'tool-name-taken',
      `Two tools are called "${twice}". Rename one, or leave the built-in one out.`,
    );
}
