import { text } from 'node:stream/consumers';
import type { Command } from 'commander';
import { type AgentFlags, withAgentFlags } from '../flags.ts';
import { openSession } from '../session/session.ts';

export function define(command: Command): void {
  withAgentFlags(command).argument('<task>', 'what to do; - reads it from stdin').action(run);
}

async function run(task: string, flags: AgentFlags): Promise<void> {
  const session = await openSession(flags);
  process.exitCode = await session.turn(task === '-' ? await text(process.stdin) : task);
}
