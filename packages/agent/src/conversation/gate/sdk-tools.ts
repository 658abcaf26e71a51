import { SkillbeltError } from '@skillbelt/policy';
import type { ToolExecutionOptions, ToolSet } from 'ai';
import type { Gate } from './gate.ts';

/** Refuses a tool that runs where no gate stands. */
export function checkSdkTools(tools: ToolSet): void {
  for (const [name, tool] of Object.entries(tools)) {
    if (typeof tool.execute === 'function') continue;
    throw new SkillbeltError(
      'tool-unsupported',
      `The extra tool "${name}" must have execute. For other tools, attach a toolbox to your own AI SDK agent.`,
    );
  }
}

/** The host's AI SDK tools behind the gate. A denial is thrown, which is how such a tool reports an error. */
export function guardSdkTools(tools: ToolSet, gate: Gate): ToolSet {
  const guarded = Object.entries(tools).map(([name, { needsApproval: asks, ...tool }]) => {
    async function* execute(input: unknown, options: ToolExecutionOptions<unknown>): AsyncIterable<unknown> {
      const needsApproval = typeof asks === 'function' ? await asks(input as never, options as never) : asks;
      const refusal = await gate.check({ tool: name, input, needsApproval, signal: options.abortSignal });
      if (refusal) throw new SkillbeltError(refusal.code, refusal.message);
      options.abortSignal?.throwIfAborted();
      const output = await tool.execute?.(input as never, options as never);
      if (Symbol.asyncIterator in Object(output)) yield* output;
      else yield output;
    }
    return [name, { ...tool, execute }];
  });
  return Object.fromEntries(guarded);
}
