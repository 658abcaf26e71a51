import { checkOptions, kind } from '@skillbelt/sandbox-tools/internal';
import type { ConversationStore } from '../config/conversation-store.ts';
import { type SqlStoreOptions, sqlStore } from './sql-store.ts';

/** The options of `postgresConversationStore`. */
export interface PostgresConversationStoreOptions extends SqlStoreOptions {
  /** A `Pool` of the `pg` package. Skillbelt never ends it. No connection is held between statements. */
  pool: { query(sql: string, values?: unknown[]): Promise<{ rows: unknown[] }> };
}

/** Conversations in PostgreSQL, for processes on any number of machines. The first use makes its tables. */
export function postgresConversationStore(options: PostgresConversationStoreOptions): ConversationStore {
  checkOptions('postgresConversationStore', options, { pool: kind.object, lease: kind.positive });
  const { pool } = options;
  return sqlStore(
    {
      name: 'The PostgreSQL database',
      now: '(extract(epoch FROM clock_timestamp()) * 1000)::bigint',
      query: async <Row>(sql: string, values: unknown[]) => (await pool.query(sql, values)).rows as Row[],
      async create(statements) {
        // A role that may only use the tables is refused even a CREATE TABLE IF NOT EXISTS.
        const { rows } = await pool.query("SELECT 1 WHERE to_regclass('skillbelt_conversation_format') IS NULL");
        if (rows.length === 0) return;
        await pool.query(`SELECT pg_advisory_xact_lock(hashtext('skillbelt_conversations')); ${statements}`);
      },
    },
    options,
  );
}
