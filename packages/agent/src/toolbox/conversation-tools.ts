import type { CatalogSkill } from '@skillbelt/discovery';
import { SkillbeltError } from '@skillbelt/policy';
import { createSandboxTools, type Tool } from '@skillbelt/sandbox-tools';
import { skillDoneTool } from '../tools/skill-done-tool.ts';
import { skillSearchTool } from '../tools/skill-search-tool.ts';
import { defineSkillTool } from '../tools/skill-tool.ts';
import { taskTool } from '../tools/task-tool.ts';
import type { Conversation } from './conversation.ts';
import { skillAccess } from './skill-folders.ts';
import type { Stock } from './stock.ts';
import { runTask } from './subagent.ts';

/** `compute`, run again only when one of its arguments is another object than last time. */
function memoized<Keys extends unknown[], Value>(compute: (...keys: Keys) => Value): (...keys: Keys) => Value {
  let last: { keys: Keys; value: Value } | undefined;
  return (...keys) => {
    if (!last || last.keys.some((key, index) => key !== keys[index])) last = { keys, value: compute(...keys) };
    return last.value;
  };
}

/** Gives a conversation's tools, each behind its gate. Those that hold state are made once and outlive a refresh. */
export function conversationTools(conversation: Conversation): () => Tool[] {
  const { setup, scope, gate, isSubagent } = conversation;
  const { options } = setup;
  const access = memoized((stock: Stock, _active: readonly CatalogSkill[]) =>
    skillAccess(stock, scope.skills(), options),
  );
  const working = createSandboxTools({
    ...options,
    workspace: setup.stock.catalog.workspace,
    askUser: isSubagent ? undefined : options.askUser,
    readOnlyDirectories: () => access(setup.stock, scope.active).readOnlyDirectories,
    protectedPaths: () => access(setup.stock, scope.active).protectedPaths,
  });
  const skill = defineSkillTool(
    options,
    () => setup.stock.texts.toolDescription,
    (request, signal) => conversation.fulfil(request, signal),
  );

  const tools = memoized((stock: Stock) => {
    const others = [...catalogTools(conversation, stock), ...working, ...(options.extraTools ?? [])];
    const all = [
      ...(stock.offered.size > 0 ? [gate.guard(skill, 'Skill')] : []),
      ...others.map((tool) => gate.guard(tool)),
    ];
    requireDistinct([...all.map(({ name }) => name), ...Object.keys(setup.sdkTools)]);
    return all;
  });
  // Made at once, so that a clash of names fails the build and not the first turn.
  tools(setup.stock);
  return () => tools(setup.stock);
}

/** The tools that exist or not by what the catalog holds. */
function catalogTools(conversation: Conversation, { offered, texts, agents }: Stock): Tool[] {
  const { setup, isSubagent } = conversation;
  const served = setup.turnless && !isSubagent;
  const tools: Tool[] = [];
  if (offered.size > 0 && (served || texts.disclosure !== 'list'))
    tools.push(skillSearchTool(() => setup.stock.retriever));
  if (offered.size > 0 && served) {
    tools.push(
      skillDoneTool(() => {
        const ended = conversation.activeSkills;
        conversation.scope.end();
        // The client may clear its context between tasks, unseen.
        conversation.forgetSkills();
        return ended;
      }),
    );
  }
  if (!isSubagent && setup.task.chatModel && (setup.options.task ?? agents.length > 0)) {
    tools.push(taskTool(agents, (prompt, definition, signal) => runTask(conversation, prompt, definition, signal)));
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
