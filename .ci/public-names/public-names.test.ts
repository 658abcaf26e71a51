// The two lists beside this file make a removed or renamed public name show in review. After an intended change, rewrite
// them with `./setup.sh test .ci/public-names --update`.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../packages/agent/src/cli/command-list.ts';
import { exportedNames } from './exported-names.ts';

const root = join(import.meta.dirname, '../..');
const names = exportedNames(root);
const asList = (lines) => `${[...new Set(lines)].sort().join('\n')}\n`;

test('the packages export the listed names', async () => {
  await expect(asList(names.map(({ name }) => name))).toMatchFileSnapshot('names.txt');
});

test('every public name has a doc comment', () => {
  expect(names.filter(({ isDocumented }) => !isDocumented).map(({ name }) => name)).toEqual([]);
});

test('the commands take the listed arguments and flags', async () => {
  const { Command } = createRequire(join(root, 'packages/agent/'))('commander');
  const lines = await Array.fromAsync(Object.values(COMMANDS).flat(), async ([name, , load]) => {
    const command = new Command();
    (await load()).define(command);
    const positionals = command.registeredArguments.map((each) =>
      each.required ? ` <${each.name()}>` : ` [${each.name()}]`,
    );
    return [`${name}${positionals.join('')}`, ...command.options.map(({ flags }) => `${name} ${flags}`)];
  });
  await expect(asList(lines.flat())).toMatchFileSnapshot('flags.txt');
});
