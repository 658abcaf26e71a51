import { text } from 'node:stream/consumers';
import type { AgentFlags } from '../flags.ts';
import { openSession } from '../session/session.ts';

export async function run(task: string, flags: AgentFlags): Promise<void> {
  const session = await openSession(flags);
  process.exitCode = await session.turn(task === '-' ? await text(process.stdin) : task);
}
