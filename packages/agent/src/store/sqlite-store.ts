import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { SQLInputValue, StatementSync } from 'node:sqlite';
import { expandHome } from '@skillbelt/policy/internal/paths';
import { checkOptions, kind } from '@skillbelt/sandbox-tools/internal';
import type { ConversationStore } from '../config/conversation-store.ts';
import { type SqlStoreOptions, sqlStore } from './sql-store.ts';

/** How many milliseconds a statement waits for another process's. */
const BUSY_TIMEOUT = 10_000;

/** The options of `sqliteConversationStore`. */
export interface SqliteConversationStoreOptions extends SqlStoreOptions {
  /** The database, which is created if need be. Keep it outside the workspace, where the tools cannot read it. */
  file: string;
}

/** Conversations in one SQLite file, for the processes of one machine. Disposing of it closes the file. */
export function sqliteConversationStore(options: SqliteConversationStoreOptions): ConversationStore & Disposable {
  checkOptions('sqliteConversationStore', options, { file: kind.path, lease: kind.positive });
  const file = resolve(expandHome(options.file));
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  // SQLite would let every user of the machine read a file that it creates.
  if (!existsSync(file)) closeSync(openSync(file, 'a', 0o600));
  const { DatabaseSync } = process.getBuiltinModule('node:sqlite');
  const database = new DatabaseSync(file, { timeout: BUSY_TIMEOUT });
  const statements = new Map<string, StatementSync>();
  const store = sqlStore(
    {
      name: file,
      now: "CAST(unixepoch('subsec') * 1000 AS integer)",
      async query<Row>(sql: string, values: unknown[]): Promise<Row[]> {
        const named = Object.fromEntries(values.map((value, index) => [`$${index + 1}`, value as SQLInputValue]));
        return statements.getOrInsertComputed(sql, () => database.prepare(sql)).all(named) as Row[];
      },
      async create(sql) {
        database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE; ${sql} COMMIT;`);
      },
    },
    options,
  );
  return { ...store, [Symbol.dispose]: () => database[Symbol.dispose]() };
}
