import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { onTestFinished, vi } from 'vitest';
import { createTree } from '#testing';
import { freePort } from '../../../../semantic-index/src/stores/postgres.fixture.ts';
import { tinyModel } from './tiny-model.fixture.ts';

/** Starts the `llama-server` on PATH, on loopback, for the length of a test. `CHAT_TEMPLATE` names another template. */
export async function startLlamaServer(contextSize: number) {
  const file = join(createTree(), 'tiny.gguf');
  writeFileSync(file, tinyModel());
  const port = await freePort();
  const flags = {
    model: file,
    host: '127.0.0.1',
    port,
    'ctx-size': contextSize,
    parallel: 1,
    threads: 1,
    'n-predict': 8,
    'chat-template-file': process.env.CHAT_TEMPLATE ?? join(import.meta.dirname, 'mistral-rules.jinja'),
  };
  const args = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const child = spawn('llama-server', ['--jinja', '--offline', ...args], { stdio: ['ignore', 'ignore', 'pipe'] });
  await once(child, 'spawn');
  onTestFinished(() => void child.kill('SIGKILL'));
  let log = '';
  child.stderr.on('data', (chunk) => {
    log += chunk;
  });
  const origin = `http://127.0.0.1:${port}`;
  await vi.waitFor(async () => {
    if (!(await fetch(`${origin}/health`)).ok) throw new Error(log);
  }, 30_000);

  const statuses: number[] = [];
  const provider = createOpenAICompatible({
    name: 'llama',
    baseURL: `${origin}/v1`,
    includeUsage: true,
    async fetch(url, init) {
      const response = await fetch(url, init);
      statuses.push(response.status);
      return response;
    },
  });
  return { origin, model: provider('tiny'), statuses, log: () => log };
}
