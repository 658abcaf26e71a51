import type { Tool } from '@skillbelt/sandbox-tools';
import type { SharedState } from '../catalog/shared-state.ts';
import type { Conversation, SkillsConversation } from '../conversation/conversation.ts';
import { withExecute } from '../conversation/gate/with-execute.ts';
import { memoized } from '../conversation/memoized.ts';
import { openConversation } from '../loop/open-conversation.ts';

/**
 * The `tools` and `beginTurn` that a toolbox has without a call to `conversation()`. Once the host begins a turn or
 * activates a skill, they form one conversation. Until then, nothing shows that two runs of an SDK's loop belong
 * together, so each run gets a separate conversation.
 */
export function defaultConversation(
  shared: SharedState,
): Pick<SkillsConversation, 'tools' | 'beginTurn'> & AsyncDisposable {
  const own = openConversation(shared);
  const runs = new WeakMap<object, Conversation>();
  const open = new Set([own]);
  // No SDK reports the end of a run, so a run's conversation ends when the run's object is garbage-collected.
  const finishedRuns = new FinalizationRegistry((conversation: Conversation) => {
    open.delete(conversation);
    void Promise.allSettled([conversation[Symbol.asyncDispose]()]);
  });
  let hasTurns = false;

  function conversationOf(run: object | undefined): Conversation {
    if (!run || hasTurns || own.activeSkills.length > 0) return own;
    return runs.getOrInsertComputed(run, () => {
      const conversation = openConversation(shared);
      open.add(conversation);
      finishedRuns.register(run, conversation);
      return conversation;
    });
  }
  const routedTools = memoized((tools: Tool[]) =>
    tools.map((tool) =>
      withExecute(tool, (input, context) => {
        // A refresh may have removed a tool that the host still holds.
        const current = conversationOf(context?.run).tools.find(({ name }) => name === tool.name) ?? tool;
        return current.execute(input, context);
      }),
    ),
  );
  return {
    get tools(): Tool[] {
      return routedTools(own.tools);
    },
    beginTurn(message, options): Promise<string | undefined> {
      hasTurns = true;
      return own.beginTurn(message, options);
    },
    async [Symbol.asyncDispose](): Promise<void> {
      await Promise.all(open.values().map((conversation) => conversation[Symbol.asyncDispose]()));
    },
  };
}
