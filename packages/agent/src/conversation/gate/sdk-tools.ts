import { SkillbeltError } from '@skillbelt/policy';
import type { ToolExecutionOptions, ToolSet } from 'ai';
import type { Gate } from './gate.ts';

/** Refuses a tool that runs where no gate stands, or that pauses the loop for an answer that it cannot bring. */
export function checkSdkTools(tools: ToolSet): void {
  for (const [name, tool] of Object.entries(tools)) {
    if (typeof tool.execute === 'function' && !tool.needsApproval) continue;
    throw new SkillbeltError(
      'tool-unsupported',
      `The extra tool "${name}" must have execute and no needsApproval. For other tools, attach a toolbox to your own AI SDK agent.`,
    );
  }
}

/** The host's AI SDK tools behind the gate. A denial is thrown, which is how such a tool reports an error. */
export function guardSdkTools(tools: ToolSet, gate: Gate): ToolSet {
  const guarded = Object.entries(tools).map(([name, tool]) => {
    async function* execute(input: unknown, options: ToolExecutionOptions<unknown>): AsyncIterable<unknown> {
      const denial = await gate.check({ tool: name, input, signal: options.abortSignal });
      if (denial) throw new SkillbeltError('tool-denied', denial);
      options.abortSignal?.throwIfAborted();
      const output = await tool.execute?.(input as never, options as never);
      if (Symbol.asyncIterator in Object(output)) yield* output;
      else yield output;
    }
    return [name, { ...tool, execute }];
  });
  return Object.fromEntries(guarded);
}
