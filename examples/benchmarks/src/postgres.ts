import type { Pool } from 'pg';
import { startPostgres } from '../../../packages/semantic-index/src/stores/postgres.fixture.ts';

/** A real PostgreSQL server on loopback, started as the tests start theirs. Disposing of it deletes its data. */
export async function temporaryPostgres(): Promise<{ pool: Pool } & AsyncDisposable> {
  const { pool, stop } = await startPostgres();
  return { pool, [Symbol.asyncDispose]: stop };
}
