import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadPluginDirectory } from '@skillbelt/plugins';
import { expect, test } from 'vitest';
import { createTree, skillFile } from '#testing';
import {
  SemanticSkillDiscovery,
  Skill,
  Skills,
  SkillsIndex,
  SkillsIndexConfig,
  skillsAgentFrom,
  skillsIndexBuilderFrom,
  skillsToolboxFrom,
  skillsToolboxOptionsFrom,
} from '../../index.ts';
import { activate, names, project, skillsTree } from '../../project.fixture.ts';
import { scriptedModel } from '../../testing/scripted-model.ts';

test('stacked decorators make one catalog, in the order in which they are written', async () => {
  @Skills({ ...project({}, skillsTree({ disk: '' }, 'skills')), directories: ['skills'] })
  @Skill({ name: 'first', description: 'First.', content: 'One.' })
  @Skill({ name: 'second', description: 'Second.', content: 'Two.' })
  class App {}

  expect(names(skillsToolboxFrom(App).skills)).toEqual(['first', 'second', 'disk']);
  const chatModel = scriptedModel([activate('second'), ({ results }) => results[0].content]);
  expect((await skillsAgentFrom(App, { chatModel }).chat('Go.')).text).toContain('Two.');
});

test('they only store options, which overrides join', () => {
  @Skills({ directories: ['no-such-folder'], write: true })
  @SemanticSkillDiscovery({ indexFile: 'no-such-index', limit: 5 })
  class App {}

  expect(skillsToolboxOptionsFrom(App, { write: false, semanticDiscovery: { minScore: 0.5 } })).toEqual({
    directories: ['no-such-folder'],
    write: false,
    semanticDiscovery: { indexFile: 'no-such-index', limit: 5, minScore: 0.5 },
  });
});

test('an index is built only when its builder is asked to', async () => {
  const options = project({ notes: '' });
  const outputFile = join(options.workspace, 'index');
  @SkillsIndexConfig({ ...options, outputFile })
  class Index {}

  const builder = skillsIndexBuilderFrom(Index, { embedder: false });
  expect(existsSync(outputFile)).toBe(false);
  await builder.build();
  expect(names(await (await SkillsIndex.open(outputFile)).search('notes'))).toEqual(['notes']);
});

test('a class without decorators is refused', () => {
  expect(() => skillsToolboxFrom(class Plain {})).toThrow(/Plain has no @Skills/);
});

test("an index built from a class holds its plugins' skills, so the class's toolbox finds it current", async () => {
  const plugin = loadPluginDirectory(
    createTree({ 'plugin.json': '{ "name": "kit" }', 'skills/ship/SKILL.md': skillFile('ship') }),
  );
  @Skills({ workspace: createTree(), userDirectory: createTree(), plugins: [plugin] })
  @SemanticSkillDiscovery({ threshold: 0 })
  class Team {}
  await skillsIndexBuilderFrom(Team, { embedder: false }).build();
  expect(await skillsToolboxFrom(Team).beginTurn('ship it')).toContain('<name>ship<');
});

test('a subclass has the options of its class, unless it has decorators of its own', () => {
  @Skills({ write: true })
  class Base {}
  class Plain extends Base {}
  @Skills({ web: true })
  class Own extends Base {}
  expect([Base, Plain, Own].map((each) => skillsToolboxOptionsFrom(each))).toEqual([
    { write: true },
    { write: true },
    { web: true },
  ]);
});
