import { type AgentPlugin, loadPluginsDirectory, validatePluginCatalog } from '@skillbelt/plugins';
import { timeSideBySide } from '../measure.ts';
import { pluginsOf } from '../plugins/plugins-of.ts';
import { COMMAND, inNewProcess, piLoading, piSkillsModule } from '../processes.ts';
import type { Suite } from '../suite.ts';

const PEER = 'pi loading the skills alone';

function expectSkills(plugins: AgentPlugin[], count: number): void {
  const loaded = plugins.reduce((sum, { skills }) => sum + skills.length, 0);
  if (loaded !== count) throw new Error(`${loaded} of ${count} skills loaded.`);
}

const suite: Suite = async function* (context) {
  const { loadSkillsFromDir } = await import(piSkillsModule());
  let atOneTenth: number | undefined;
  for (const count of [1000, 10_000]) {
    const dir = pluginsOf(context, count);
    const input = `${count.toLocaleString('en')} skills in ${(count / 10).toLocaleString('en')} plugins`;
    const times = await timeSideBySide(5, {
      validate: () => expectSkills(validatePluginCatalog({ directories: [dir], sourceMode: 'replace' }).plugins, count),
      load: () => expectSkills(loadPluginsDirectory(dir), count),
      pi: () => loadSkillsFromDir({ dir, source: 'path' }),
    });
    const row = { door: 'library', unit: 'ms', beside: { name: PEER, value: times.pi } } as const;
    const validation = { ...row, case: `validatePluginCatalog, ${input}`, ours: times.validate };
    yield { ...validation, atMost: 1 };
    if (atOneTenth)
      yield { ...validation, beside: { name: 'ten times 1,000 skills', value: 10 * atOneTenth }, atMost: 1.2 };
    atOneTenth = times.validate;
    yield { ...row, case: `loadPluginsDirectory, ${input}`, ours: times.load, atMost: 1 / 2 };

    const processes = await timeSideBySide(3, {
      ours: inNewProcess(COMMAND, 'plugins', 'validate', dir),
      pi: piLoading(dir),
    });
    const beside = { name: `${PEER}, in a new process`, value: processes.pi };
    yield {
      case: `skillbelt plugins validate, ${input}`,
      door: 'command',
      unit: 'ms',
      ours: processes.ours,
      beside,
      atMost: 1,
    };
  }
};

export default suite;
