import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts a PostgreSQL server of its own on loopback, from the `initdb` and `pg_ctl` in `POSTGRES_BIN` or on PATH. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'skillbelt-postgres-'));
  const data = join(folder, 'data');
  // PostgreSQL refuses to run as root. A user namespace gives it another id that can still enter root's folders.
  const asUser = process.getuid?.() === 0 ? ['bwrap', '--unshare-user', '--uid', '1000', '--dev-bind', '/', '/'] : [];
  const run = (program: string, ...args: string[]) => {
    const [command = '', ...rest] = [...asUser, join(process.env.POSTGRES_BIN ?? '', program), '-D', data, ...args];
    return execFileSync(command, rest, { cwd: folder });
  };

  const port = await freePort();
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off`;
  run('initdb', '--username=test', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  run('pg_ctl', 'start', '--wait', '--log', join(folder, 'log'), '--options', settings);
  const pool = new pg.Pool({ host: '127.0.0.1', port, user: 'test', database: 'postgres' });
  return {
    pool,
    async stop() {
      await pool.end();
      run('pg_ctl', 'stop', '--mode=smart');
      rmSync(folder, { recursive: true });
    },
  };
}
