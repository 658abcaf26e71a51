import { text } from 'node:stream/consumers';
import { SkillbeltError } from '@skillbelt/policy';
import type { Command } from 'commander';
import { type AgentFlags, withAgentFlags } from '../flags.ts';
import { openSession } from '../session/session.ts';

export function define(command: Command): void {
  withAgentFlags(command).argument('[task]', 'what to do; - reads it from stdin').action(run);
}

async function run(given: string | undefined, typed: AgentFlags): Promise<void> {
  // In `run --network "Do this"`, the flag has taken the task for its domain.
  const domains = given === undefined && Array.isArray(typed.network) ? typed.network.slice(0, -1) : undefined;
  const task = given ?? [typed.network].flat().findLast((word): word is string => /\s|^-$/.test(String(word)));
  if (task === undefined)
    throw new SkillbeltError('invalid-message', 'Give the task, as in: skillbelt run "Review src/orders.ts"');
  const flags: AgentFlags = domains ? { ...typed, network: domains.length === 0 || domains } : typed;
  await using session = await openSession(flags);
  process.exitCode = await session.turn(task === '-' ? await text(process.stdin) : task);
}
