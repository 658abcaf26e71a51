import { resolve } from 'node:path';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { expandPluginVariables } from './index.ts';

const plugin = { name: 'kit', dialect: 'claude-code', directory: '/kit' };

it.each(['pluginDir', 'PLUGIN_ROOT', 'CLAUDE_PLUGIN_ROOT'])('expands %s to the folder, whatever env says', (name) => {
  expect(expandPluginVariables(`\${${name}}/a \${${name}}`, plugin, { env: { [name]: 'x' } })).toBe('/kit/a /kit');
});

it('expands the data folder and the workspace', () => {
  const options = { dataDirectory: '~/state', userDirectory: '/ada', workspace: '/project' };
  const text = expandPluginVariables('${CLAUDE_PLUGIN_DATA} ${CLAUDE_PROJECT_DIR}', plugin, options);
  expect(text).toBe(`${resolve('/ada/state')} ${resolve('/project')}`);
});

it('knows only its two exact variables in Agent Plugins', () => {
  const text = '${pluginDir} ${A} ${A:-b} ${PLUGIN_ROOT:-b} $PLUGIN_ROOT';
  expect(expandPluginVariables(text, { ...plugin, dialect: 'agent-plugins' }, { env: { A: 'a' } })).toBe(text);
});

it("leaves a shell's variables alone when there is no env", () => {
  expect(expandPluginVariables('${HOME} ${A:-b} ${constructor}', plugin)).toBe('${HOME} ${A:-b} ${constructor}');
});

it('takes a default for a value that is unset or empty, as a shell does', () => {
  const env = { EMPTY: '', 'user_config.key': 'k' };
  expect(expandPluginVariables('${A:-a}|${EMPTY:-b}|${EMPTY}|${A:-}|${user_config.key}', plugin, { env })).toBe(
    'a|b|||k',
  );
  expect(() => expandPluginVariables('${toString}', plugin, { env })).toThrow(/needs \$\{toString\}/);
});

it('inserts a value as it is, and never expands it again', async () => {
  const value = fc.string({ unit: fc.constantFrom('$&', '$1', '${A}', '${PLUGIN_DATA}', '\\', 'x'), minLength: 1 });
  await fc.assert(
    fc.property(value, value, (directory, A) => {
      const text = expandPluginVariables('${PLUGIN_ROOT}|${A}', { ...plugin, directory }, { env: { A } });
      expect(text).toBe(`${directory}|${A}`);
    }),
  );
});
