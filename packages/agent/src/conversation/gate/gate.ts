import { setImmediate } from 'node:timers/promises';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { type Tool, type ToolResult, toolError } from '@skillbelt/sandbox-tools';
import { ADVICE, type CheckContext, type CheckedCall, checkCall, denied, type Refusal } from './check-call.ts';
import { withExecute } from './with-execute.ts';

/** What every call of one conversation passes through. */
export class Gate {
  /** Whether a call may wait for approval. Only an agent's turn in a conversation that is kept can be resumed. */
  canWait = false;
  /** The inputs, as they came, of the approved calls that are about to run. */
  readonly #approved = new Set<unknown>();
  readonly #context: CheckContext;
  readonly #activations = new Set<Promise<unknown>>();

  constructor(context: CheckContext) {
    this.#context = context;
  }

  /** Why the call does not run, or nothing. `given` is its input before the tool read it. */
  async check(call: CheckedCall, given: unknown = call.input): Promise<Refusal | undefined> {
    const isApproved = this.#approved.delete(given);
    if (call.tool !== 'Skill') await this.settle();
    const refusal = await checkCall({ ...call, isApproved }, this.#context).catch((error) =>
      denied(
        call.signal?.aborted
          ? `${call.tool} was aborted.`
          : `This ${call.tool} call cannot be judged: ${errorMessage(error)}`,
      ),
    );
    if (refusal?.code !== 'approval-pending' || this.canWait) return refusal;
    return denied(`${refusal.message} Nobody can approve it from here. ${ADVICE}`);
  }

  /** Lets the one call that `run` makes with this very `input` pass as approved. A deny rule still holds. */
  withApproval<Result>(input: unknown, run: () => Promise<Result>): Promise<Result> {
    this.#approved.add(input);
    return run().finally(() => this.#approved.delete(input));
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
      const refusal = await this.check({ ...call, signal: context?.signal }, input);
      if (refusal) return toolError(refusal.message, { code: refusal.code, denied: true });
      return tool.execute(input, { ...context, parsed });
    });
  }
}
