import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { catalogOf } from '../inputs.ts';
import { timeSideBySide } from '../measure.ts';
import { peerPath } from '../peers.ts';
import { COMMAND } from '../processes.ts';
import type { Row, Suite } from '../suite.ts';

const PEER = 'the MCP filesystem server';

async function connect(args: string[]): Promise<Client> {
  const client = new Client({ name: 'benchmark', version: '1' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' }));
  await client.listTools();
  return client;
}

function calling(client: Client, name: string, input: Record<string, unknown>): () => Promise<void> {
  return async () => {
    const { isError, content } = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(`${name} failed: ${JSON.stringify(content)}`);
  };
}

const suite: Suite = async function* (context) {
  for (const count of [1000, 10_000]) {
    const folder = catalogOf(context, count);
    const skill = readdirSync(folder)[0] ?? '';
    const file = join(folder, skill, 'SKILL.md');
    const ourServer = [
      COMMAND,
      'mcp',
      '--workspace',
      join(folder, '..'),
      '--no-default-skills',
      '--skills-dir',
      folder,
    ];
    const peerServer = [peerPath('@modelcontextprotocol/server-filesystem/dist/index.js'), folder];
    const row = (title: string, ours: number, name: string, value: number): Row => ({
      case: `${title}, ${count.toLocaleString('en')} skills`,
      door: 'MCP',
      unit: 'ms',
      ours,
      beside: { name, value },
    });

    const start = await timeSideBySide(9, {
      ours: async () => (await connect(ourServer)).close(),
      peer: async () => (await connect(peerServer)).close(),
    });
    const started = row('Start, list tools and stop', start.ours, `${PEER}, which loads no skills`, start.peer);
    yield { ...started, atMost: count === 1000 ? 1 : undefined };

    const [ours, peer] = [await connect(ourServer), await connect(peerServer)];
    const calls = await timeSideBySide(300, {
      Read: calling(ours, 'Read', { file_path: file }),
      SkillSearch: calling(ours, 'SkillSearch', { query: 'Review this database schema for slow queries' }),
      'Skill and SkillDone': () => calling(ours, 'Skill', { skill })().then(calling(ours, 'SkillDone', {})),
      'resources/read of a SKILL.md': () => ours.readResource({ uri: `skill://${skill}/SKILL.md` }),
      peer: calling(peer, 'read_text_file', { path: file }),
    });
    for (const [title, time] of Object.entries(calls))
      if (title !== 'peer') yield row(title, time, `${PEER} reading a file`, calls.peer);

    const search = await timeSideBySide(3, {
      ours: calling(ours, 'Glob', { pattern: '**/*sql*/SKILL.md', path: folder }),
      peer: calling(peer, 'search_files', { pattern: '**/*sql*/SKILL.md', path: folder }),
    });
    yield { ...row('Glob', search.ours, PEER, search.peer), atMost: 1 / 2 };
    await Promise.all([ours.close(), peer.close()]);
  }
};

export default suite;
