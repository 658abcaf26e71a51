import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts a PostgreSQL server of its own on loopback, from the `initdb` and `pg_ctl` on PATH. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'skillbelt-postgres-'));
  const data = join(folder, 'data');
  // PostgreSQL refuses to run as root.
  const idOfNobody = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid?.() === 0 ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]) =>
    execFileSync(program, ['-D', data, ...args], { ...user, cwd: folder });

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
