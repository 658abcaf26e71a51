import { setImmediate } from 'node:timers/promises';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { type Tool, type ToolResult, toolError } from '@skillbelt/sandbox-tools';
import type { PendingCall } from '../../config/approval.ts';
import { type CheckContext, checkCall } from './check-call.ts';
import { withExecute } from './with-execute.ts';

/** What every call of one conversation passes through. */
export class Gate {
  readonly #context: CheckContext;
  readonly #activations = new Set<Promise<unknown>>();

  constructor(context: CheckContext) {
    this.#context = context;
  }

  /** Why the call is denied, or nothing. */
  async check(call: PendingCall): Promise<string | undefined> {
    if (call.tool !== 'Skill') await this.settle();
    return checkCall(call, this.#context).catch((error) =>
      call.signal?.aborted
        ? `${call.tool} was aborted.`
        : `This ${call.tool} call cannot be judged: ${errorMessage(error)}`,
    );
  }

  /**
   * Waits for the activations of this step. SDKs start a step's calls together, so letting the others start first means
   * that an activation binds a call wherever it stands in the list.
   */
  async settle(): Promise<void> {
    await setImmediate();
    if (this.#activations.size > 0) await Promise.allSettled(this.#activations);
  }

  /** Makes other calls wait for an activation. */
  hold<Result>(activation: Promise<Result>): Promise<Result> {
    this.#activations.add(activation);
    return activation.finally(() => this.#activations.delete(activation));
  }

  /** `tool` behind this gate. The rules judge the call as the tool has read it, and know the tool as `ruleName`. */
  guard(tool: Tool, ruleName = tool.name): Tool {
    return withExecute(tool, async (input, context): Promise<ToolResult> => {
      const parsed = tool.parse?.(input);
      if (parsed && 'isError' in parsed) return parsed;
      const call = { tool: ruleName, input: parsed ? parsed.input : input, touches: parsed?.touches };
      const denial = await this.check({ ...call, signal: context?.signal });
      if (denial) return toolError(denial, { code: 'tool-denied', denied: true });
      return tool.execute(input, { ...context, parsed });
    });
  }
}
