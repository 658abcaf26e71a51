import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { SkillbeltError } from '@skillbelt/policy';
import type { ConversationStore, HeldConversation, StoredConversation } from '../config/conversation-store.ts';
import { FORMAT_VERSION, requireKnownVersion } from './format-version.ts';
import { messagesFromJson, messagesToJson } from './message-json.ts';

const DEFAULT_LEASE = 15_000;
const FIRST_PAUSE = 10;
const LONGEST_PAUSE = 250;

/** The options that both SQL stores have. */
export interface SqlStoreOptions {
  /**
   * How many milliseconds the conversations of a process that has died stay locked, 15,000 by default. A living process
   * renews its locks three times in that period.
   */
  lease?: number;
}

/** What differs between databases. */
export interface Database {
  /** What an error calls it. */
  name: string;
  /** An SQL expression for the database's own time in milliseconds, so that the hosts' clocks do not matter. */
  now: string;
  /** Runs one statement, whose parameters are `$1` and so on, and returns its rows. */
  query<Row>(sql: string, values: unknown[]): Promise<Row[]>;
  /** Runs the statements in one transaction, and in one process at a time. Without need, it may skip them. */
  create(statements: string): Promise<void>;
}

/** A step has the messages that it added, and the state if that changed. */
const CREATE_TABLES = `
CREATE TABLE IF NOT EXISTS skillbelt_conversation_format (version integer NOT NULL);
INSERT INTO skillbelt_conversation_format
  SELECT ${FORMAT_VERSION} WHERE NOT EXISTS (SELECT 1 FROM skillbelt_conversation_format);
CREATE TABLE IF NOT EXISTS skillbelt_conversations (id text PRIMARY KEY, holder text, held_until bigint NOT NULL);
CREATE TABLE IF NOT EXISTS skillbelt_conversation_steps (
  conversation text NOT NULL REFERENCES skillbelt_conversations ON DELETE CASCADE,
  step integer NOT NULL,
  messages text NOT NULL,
  state text,
  PRIMARY KEY (conversation, step)
);`;

interface StepRow {
  messages: string;
  state: string | null;
}

/** A store whose steps are only ever appended, by the one process that holds the conversation's lease. */
export function sqlStore(database: Database, { lease = DEFAULT_LEASE }: SqlStoreOptions): ConversationStore {
  const { query, now } = database;
  let prepared: Promise<void> | undefined;

  function prepare(): Promise<void> {
    prepared ??= prepareTables(database).catch((error) => {
      prepared = undefined;
      throw error;
    });
    return prepared;
  }

  async function acquire(id: string, holder: string, signal: AbortSignal | undefined): Promise<void> {
    const take = `INSERT INTO skillbelt_conversations VALUES ($1, $2, ${now} + $3)
      ON CONFLICT (id) DO UPDATE SET holder = excluded.holder, held_until = excluded.held_until
      WHERE skillbelt_conversations.holder IS NULL OR skillbelt_conversations.held_until < ${now} RETURNING id`;
    for (let pause = FIRST_PAUSE; ; pause = Math.min(pause * 2, LONGEST_PAUSE)) {
      signal?.throwIfAborted();
      if ((await query(take, [id, holder, Math.ceil(lease)])).length > 0) return;
      await setTimeout(pause);
    }
  }

  async function hold(id: string, signal?: AbortSignal): Promise<HeldConversation> {
    await prepare();
    const holder = randomUUID();
    await acquire(id, holder, signal);
    const lost = new AbortController();
    const mine = 'id = $1 AND holder = $2';

    /** Runs a statement that changes a row only while the lease is this holder's. */
    async function whileHeld(sql: string, ...values: unknown[]): Promise<void> {
      if ((await query(`${sql} RETURNING 1`, [id, holder, ...values])).length > 0) return;
      lost.abort(lostError(id));
      throw lost.signal.reason;
    }
    const renew = `UPDATE skillbelt_conversations SET held_until = ${now} + $3 WHERE ${mine}`;
    // A renewal that fails is tried again, and a lease that is lost aborts the signal.
    const timer = setInterval(() => Promise.allSettled([whileHeld(renew, Math.ceil(lease))]), lease / 3).unref();

    await using failed = new AsyncDisposableStack();
    failed.defer(async () => {
      clearInterval(timer);
      // A lease that cannot be given back expires, and the turn's result is stored either way.
      const release = `UPDATE skillbelt_conversations SET holder = NULL, held_until = ${now} WHERE ${mine}`;
      await Promise.allSettled([query(release, [id, holder])]);
    });
    const rows = await readSteps(database, id);
    const stored = conversationOf(rows);
    let saved = { steps: rows.length, messages: stored.messages.length, state: JSON.stringify(stored.state) };
    const held = failed.move();
    return {
      ...stored,
      signal: lost.signal,
      async save(messages, state) {
        const next = { steps: saved.steps + 1, messages: messages.length, state: JSON.stringify(state) };
        if (next.messages === saved.messages && next.state === saved.state) return;
        await whileHeld(
          `INSERT INTO skillbelt_conversation_steps SELECT id, $3, $4, $5 FROM skillbelt_conversations WHERE ${mine}`,
          saved.steps,
          messagesToJson(messages.slice(saved.messages)),
          next.state === saved.state ? null : next.state,
        );
        saved = next;
      },
      delete: () => whileHeld(`DELETE FROM skillbelt_conversations WHERE ${mine}`),
      [Symbol.asyncDispose]: () => held.disposeAsync(),
    };
  }

  return { hold, read: (id) => prepare().then(async () => conversationOf(await readSteps(database, id))) };
}

async function prepareTables(database: Database): Promise<void> {
  await database.create(CREATE_TABLES);
  const [row] = await database.query<{ version: number }>('SELECT version FROM skillbelt_conversation_format', []);
  requireKnownVersion(row?.version, database.name);
}

function readSteps({ query }: Database, id: string): Promise<StepRow[]> {
  return query('SELECT messages, state FROM skillbelt_conversation_steps WHERE conversation = $1 ORDER BY step', [id]);
}

function conversationOf(rows: StepRow[]): StoredConversation {
  return {
    messages: rows.flatMap(({ messages }) => messagesFromJson(messages)),
    state: JSON.parse(rows.findLast(({ state }) => state !== null)?.state ?? '{}'),
  };
}

function lostError(id: string): SkillbeltError {
  return new SkillbeltError(
    'conversation-lost',
    `This process did not renew its lock on the conversation "${id}" in time, and another took it over. Send the message again.`,
  );
}
