import { mkdtempDisposableSync } from 'node:fs';
import { join } from 'node:path';
import { createSkillsAgent, postgresConversationStore, sqliteConversationStore } from '@skillbelt/agent';
import { scriptedModel } from '@skillbelt/agent/testing';
import type { Pool } from 'pg';
import { generated } from '../inputs.ts';
import { heapMb } from '../measure.ts';
import { temporaryPostgres } from '../postgres.ts';
import { type Outcome, Server } from '../service/server.ts';
import type { Row, Suite } from '../suite.ts';

const CONVERSATIONS = 200;
const TURNS = 10;

/** Runs all conversations at once. Each sends its turns in pairs, one to each process at the same moment. */
async function converse(pool: Pool, workspace: string, killsOne: boolean): Promise<Outcome[]> {
  const { host, port, user, database } = pool.options;
  using survivor = new Server({ host, port, user, database }, workspace);
  using other = new Server({ host, port, user, database }, workspace);
  const outcomes: Outcome[] = [];
  async function talk(conversationId: string): Promise<void> {
    for (let turn = 0; turn < TURNS; turn += 2) {
      const pair = [survivor, other.isAlive ? other : survivor].map((server, at) =>
        server.take({ conversationId, text: `${conversationId}, turn ${turn + at}` }),
      );
      outcomes.push(...(await Promise.all(pair)));
      if (killsOne && outcomes.length >= (CONVERSATIONS * TURNS) / 2) other[Symbol.dispose]();
    }
  }
  await Promise.all(Array.from({ length: CONVERSATIONS }, () => talk(crypto.randomUUID())));
  return outcomes;
}

/** How many of the steps that a server reported for each turn are missing from the database. */
function lostSteps(pool: Pool, outcomes: Outcome[]): Promise<number[]> {
  const store = postgresConversationStore({ pool });
  return Array.fromAsync(outcomes, async ({ conversationId, text, steps }) => {
    const own = (await store.read(conversationId)).messages.filter(({ content }) =>
      JSON.stringify(content).includes(text),
    );
    const hasRequest = own.some(({ role }) => role === 'user');
    return Math.max(0, steps - (hasRequest ? own.filter(({ role }) => role === 'assistant').length : 0));
  });
}

async function* twoProcesses(workspace: string): AsyncGenerator<Row> {
  await using database = await temporaryPostgres();
  const { pool } = database;
  const lost = (title: string, ours: number, atMost: number): Row => ({
    case: title,
    door: 'library',
    unit: 'steps',
    ours,
    atMost,
  });
  const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

  const start = performance.now();
  const calm = await converse(pool, workspace, false);
  const ours = (performance.now() - start) / calm.length;
  if (!calm.every(({ hasEnded }) => hasEnded)) throw new Error('A server ended by itself.');
  yield { case: 'Total time divided by turns, two processes', door: 'library', unit: 'ms', ours };
  yield lost('Lost, 200 conversations of ten turns in two processes', sum(await lostSteps(pool, calm)), 0);

  const { ended = [], cut = [] } = Object.groupBy(await converse(pool, workspace, true), ({ hasEnded }) =>
    hasEnded ? 'ended' : 'cut',
  );
  if (!cut.some(({ steps }) => steps > 0)) throw new Error('The kill interrupted no turn.');
  yield lost('Lost from the turns that ended, with one process killed', sum(await lostSteps(pool, ended)), 0);
  yield lost('Most lost from one turn that the kill interrupted', Math.max(...(await lostSteps(pool, cut))), 1);
}

/** No conversation is ended, as in a service whose users simply leave. */
async function finishedConversations(scratch: string, workspace: string): Promise<Row> {
  using folder = mkdtempDisposableSync(join(scratch, 'chats-'));
  using conversationStore = sqliteConversationStore({ file: join(folder.path, 'chats.db') });
  const chatModel = scriptedModel(() => {
    chatModel.requests.length = 0;
    return 'Done.';
  });
  await using agent = createSkillsAgent({ chatModel, workspace, sourceMode: 'replace', conversationStore });
  async function heapAfterMore(count: number): Promise<number> {
    for (let done = 0; done < count; done++) await agent.chat('Go.', { conversationId: crypto.randomUUID() });
    return heapMb();
  }
  const beside = { name: 'after 2,500', value: await heapAfterMore(2500) };
  const ours = await heapAfterMore(7500);
  return { case: 'Heap after 10,000 finished conversations', door: 'library', unit: 'MB', ours, beside, atMost: 1.1 };
}

const suite: Suite = async function* (context) {
  const workspace = generated(context, 'empty', String);
  yield* twoProcesses(workspace);
  yield await finishedConversations(context.scratch, workspace);
};

export default suite;
