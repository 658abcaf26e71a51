// A process that calls one function of the package. It wraps `node:fs`, to die or to meddle at a chosen step.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import * as discovery from '../../index.ts';

const { call, args, killAt, editWhenMoving, uid } = JSON.parse(process.argv[2] ?? '');
if (uid !== undefined) process.setuid?.(uid);
let step = 0;
for (const name of ['mkdirSync', 'writeFileSync', 'renameSync', 'rmSync', 'cpSync'] as const) {
  const original = fs[name];
  Reflect.set(fs, name, (path: string, ...rest: unknown[]) => {
    const isStep = name !== 'rmSync' || fs.existsSync(path);
    if (isStep && ++step === killAt) process.kill(process.pid, 'SIGKILL');
    if (name === 'renameSync' && path === editWhenMoving) fs.writeFileSync(`${path}/late.md`, 'A late edit.');
    return Reflect.apply(original, fs, [path, ...rest]);
  });
}
syncBuiltinESMExports();

// Rivals start together, once all of them have loaded.
process.send?.('loaded');
process.once('message', async () => {
  try {
    process.send?.({ result: await Reflect.get(discovery, call)(...args) });
  } catch (error) {
    process.send?.({ code: (error as { code?: string }).code ?? String(error) });
  }
});
