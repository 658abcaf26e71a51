import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Paths and their content. A path that ends in `/` is an empty folder, and `{ link }` is a symbolic link. */
export type Tree = Record<string, string | Uint8Array | { link: string }>;

/** Writes `tree` below `root`. */
export function writeTree(root: string, tree: Tree): void {
  for (const [name, content] of Object.entries(tree)) {
    const path = join(root, name);
    mkdirSync(name.endsWith('/') ? path : dirname(path), { recursive: true });
    if (name.endsWith('/')) continue;
    if (typeof content === 'object' && 'link' in content) symlinkSync(content.link, path);
    else writeFileSync(path, content);
  }
}

/** A real temporary folder that holds `tree`, removed when the test ends. */
export function createTree(tree: Tree = {}): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'skillbelt-test-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeTree(root, tree);
  return root;
}

/** The text of a SKILL.md. `extra` holds further front matter lines. */
export function skillFile(
  name: string,
  { description = `Helps with ${name}.`, body = 'Steps.', extra = '' } = {},
): string {
  return `---\nname: ${name}\ndescription: ${description}\n${extra && `${extra}\n`}---\n${body}\n`;
}

/** Starts an HTTP server on loopback for the length of the test, and gives its origin. */
export async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Node's arguments for a child process that imports the packages from their source. */
export const FROM_SOURCE = ['--conditions=@skillbelt/source', '--no-warnings'];

/** A PNG of one pixel. */
export const DOT_PNG: Buffer = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACXBIWXMAAAPoAAAD6AG1e1JrAAAACklEQVQImWNgAAAAAgAB9HFkpgAAAABJRU5ErkJggg==',
  'base64',
);
