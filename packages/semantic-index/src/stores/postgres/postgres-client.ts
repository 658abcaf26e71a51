/** What Skillbelt uses of a connection of `pg`. */
export interface PostgresClient {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

/** What Skillbelt uses of a `Pool` of `pg`. */
export interface PostgresPool extends PostgresClient {
  connect(): Promise<PostgresClient & { release(destroy?: boolean): void }>;
}

export async function select<Row>(client: PostgresClient, text: string, values?: unknown[]): Promise<Row[]> {
  return (await client.query(text, values)).rows as Row[];
}

/** Runs `work` in one transaction, under `settings` that end with it. */
export async function inTransaction<Result>(
  pool: PostgresPool,
  settings: string[],
  work: (client: PostgresClient) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect();
  let committed = false;
  try {
    await client.query(['BEGIN', ...settings].join('; SET LOCAL '));
    const result = await work(client);
    await client.query('COMMIT');
    committed = true;
    return result;
  } finally {
    // Closing the connection rolls back, also where it has failed.
    client.release(!committed);
  }
}

/** pgvector's spelling of a vector. */
export function vectorText(vector: Int8Array | Float32Array | undefined): string | null {
  return vector ? `[${vector.join(',')}]` : null;
}
