import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { catalogOf, generated } from '../inputs.ts';
import { timeSideBySide } from '../measure.ts';
import { COMMAND, inNewProcess, piLoading } from '../processes.ts';
import type { Suite, SuiteContext } from '../suite.ts';

const REQUEST = 'Review this database schema for slow queries';
const ANSWER = { choices: [{ index: 0, delta: { content: 'Done.' }, finish_reason: 'stop' }] };

/** A file of twenty requests that should not trigger the skill, so that the command ends without a failure. */
function triggerFile(context: SuiteContext): string {
  const requests = Array.from({ length: 20 }, (_, at) => ({ query: `${REQUEST} ${at}`, should_trigger: false }));
  const write = (folder: string): void => writeFileSync(join(folder, 'triggers.json'), JSON.stringify(requests));
  return join(generated(context, 'triggers', write), 'triggers.json');
}

const suite: Suite = async function* (context) {
  const model = createServer((request, response) =>
    request.resume().on('end', () => response.end(`data: ${JSON.stringify(ANSWER)}\n\n`)),
  );
  await once(model.listen(0, '127.0.0.1').unref(), 'listening');
  const server = ['--base-url', `http://127.0.0.1:${(model.address() as AddressInfo).port}/v1`, '--model', 'any'];
  const workspace = generated(context, 'empty', String);

  for (const count of [1000, 10_000]) {
    const folder = catalogOf(context, count);
    const flags = ['--workspace', workspace, '--no-default-skills', '--skills-dir', folder];
    const name = readdirSync(folder)[0] ?? '';
    const command = (...args: string[]): (() => unknown) => inNewProcess(COMMAND, ...args, ...flags);
    const { pi, ...ours } = await timeSideBySide(count > 1000 ? 3 : 9, {
      pi: piLoading(folder),
      list: command('list'),
      show: command('show', name),
      prompt: command('prompt'),
      validate: command('validate'),
      explain: command('explain', name),
      'test, 20 requests': command('test', join(folder, name), '--queries', triggerFile(context)),

      // Not synchronous, since this process is the model's server.
      run: () => promisify(execFile)(process.execPath, [COMMAND, 'run', REQUEST, ...server, ...flags]),
    });
    const beside = { name: 'pi loading the skills alone, in a new process', value: pi };
    for (const [title, time] of Object.entries(ours)) {
      yield {
        case: `skillbelt ${title}, ${count.toLocaleString('en')} skills`,
        door: 'command',
        unit: 'ms',
        ours: time,
        beside,
        atMost: title === 'run' ? 1 : undefined,
      };
    }
  }
};

export default suite;
