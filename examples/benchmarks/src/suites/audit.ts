import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { auditAgentConfiguration, planAgentConfigurationMigration } from '@skillbelt/discovery';
import { catalogOf, generated } from '../inputs.ts';
import { timeSideBySide } from '../measure.ts';
import { COMMAND, inNewProcess, piLoading, piSkillsModule } from '../processes.ts';
import type { Row, SuiteContext } from '../suite.ts';

/** A project with instructions, an ignore policy, vendor files and `count` skills in `folder`. */
function projectOf(context: SuiteContext, folder: string, count: number): string {
  return generated(context, `audit${folder}-${count}`, (project) => {
    cpSync(catalogOf(context, count), join(project, folder, 'skills'), { recursive: true });
    for (const file of ['AGENTS.md', 'CLAUDE.md', '.cursorrules']) {
      writeFileSync(join(project, file), `A line of ${file}.\n`.repeat(200));
    }
    writeFileSync(join(project, '.aiignore'), '.env*\n*.pem\nsecrets/\n/data/**/*.csv\n');
  });
}

/** An audit, and a migration plan, beside pi merely loading the same skills. */
export default async function* audit(context: SuiteContext): AsyncIterable<Row> {
  const pi = await import(piSkillsModule());
  const userDirectory = generated(context, 'empty-home', () => undefined);
  let atOneTenth: number | undefined;
  for (const count of [1000, 10_000]) {
    const workspace = projectOf(context, '.agents', count);
    const dir = join(workspace, '.agents/skills');
    const vendors = auditAgentConfiguration({ workspace: projectOf(context, '.claude', count), userDirectory });
    const contenders = {
      audit: () => auditAgentConfiguration({ workspace, userDirectory }).skills.names,
      plan: () => planAgentConfigurationMigration(vendors).actions,
      pi: () => pi.loadSkillsFromDir({ dir, source: 'project' }).skills,
    };
    for (const [name, run] of Object.entries(contenders)) {
      if (run().length < count * 0.99) throw new Error(`${name} missed skills, so its time would mean nothing.`);
    }
    const times = await timeSideBySide(count > 1000 ? 3 : 7, contenders);
    const row = {
      door: 'library',
      unit: 'ms',
      beside: { name: 'pi loading the skills alone', value: times.pi },
    } as const;
    const skills = `${count.toLocaleString('en')} skills`;
    yield { case: `Audit, ${skills}`, ...row, ours: times.audit, atMost: 1 };
    if (atOneTenth) {
      const beside = { name: 'ten times 1,000 skills', value: 10 * atOneTenth };
      yield { case: `Audit, ${skills}`, ...row, beside, ours: times.audit, atMost: 1.2 };
    }
    atOneTenth = times.audit;
    yield { case: `Migration plan, ${skills}, every file hashed`, ...row, ours: times.plan };

    const processes = await timeSideBySide(3, {
      ours: inNewProcess(COMMAND, 'audit', '-C', workspace, '--no-default-skills', '--skills-dir', dir),
      pi: piLoading(dir),
    });
    const beside = { name: `${row.beside.name}, in a new process`, value: processes.pi };
    yield { case: `skillbelt audit, ${skills}`, door: 'command', unit: 'ms', ours: processes.ours, beside, atMost: 1 };
  }
}
