import { expect, test } from 'vitest';
import { createTree, skillFile } from '#testing';
import { loadAgentDefinitions } from './load-agent-definitions.ts';
import { codes } from './load-catalog.fixture.ts';

test('definitions load from the given folders, the first of a name winning', () => {
  const workspace = createTree({
    'one/critic.md': skillFile('critic', { body: 'First.' }),
    'one/README.md': '# Agents',
    'one/agent.js': 'throw new Error()',
    'one/team/planner.agent.md': '---\ndescription: Plans.\n---\n',
    'one/secret.md': skillFile('secret'),
    'two/bad.md': skillFile('bad', { extra: 'tools: Bash(' }),
    'two/critic.md': skillFile('critic'),
    '.aiignore': 'secret.md',
  });
  const result = loadAgentDefinitions({ workspace, directories: ['one', 'two', 'one/critic.md'] });
  expect(result.agents).toMatchObject([{ name: 'critic', prompt: 'First.' }, { name: 'planner' }]);
  expect(codes(result)).toEqual(['path-ignored', 'restriction-unreadable', 'agent-shadowed']);
});
