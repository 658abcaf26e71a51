import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Machine } from '../getting-skills/machine.ts';
import { manyRepositories, repositoryOf, SKILLS_PER_REPOSITORY } from '../getting-skills/repositories.ts';
import { timeSideBySide } from '../measure.ts';
import type { Row, Suite, SuiteContext } from '../suite.ts';

function row(title: string, ours: number, name: string, value: number, atMost?: number): Row {
  return { case: title, door: 'command', unit: 'ms', ours, beside: { name, value }, atMost };
}

async function* besideSkills(context: SuiteContext, checkout: string): AsyncGenerator<Row> {
  const machine = new Machine(context.scratch);
  const url = repositoryOf(context, 'anthropics-skills', checkout);
  // By name, since `*` would also take the repository's template.
  const names = readdirSync(join(checkout, 'skills'));
  const count = names.length;
  const rounds = context.quick ? 1 : 9;
  const installing = (run: () => void) => (): void => {
    run();
    machine.expectSkills(count);
  };

  const add = await timeSideBySide(
    rounds,
    {
      clone: () => machine.git('clone', '--bare', '--depth=1', url),
      theirs: installing(() => machine.skills('add', url, '--skill', ...names, '--agent', 'codex', '--yes')),
      ours: installing(() => machine.skillbelt('add', url, '--skill', ...names, '--yes')),
    },
    () => machine.reset(),
  );
  yield row(`add, ${count} skills`, add.ours, 'skills add', add.theirs, 0.5);
  yield row(`add, ${count} skills`, add.ours, 'a bare clone', add.clone);

  const { lockFile } = machine;
  const restore = await timeSideBySide(
    rounds,
    {
      theirs: installing(() => machine.skills('experimental_install', '--frozen-lockfile')),
      ours: installing(() => machine.skillbelt('install')),
    },
    () => machine.reset(lockFile),
  );
  yield row(`install, ${count} skills`, restore.ours, 'skills experimental_install', restore.theirs, 0.25);

  const { again } = await timeSideBySide(rounds, { again: () => machine.skillbelt('install') });
  yield row(`install with nothing to do, ${count} skills`, again, 'the first install', restore.ours);

  const { review, pack } = await timeSideBySide(rounds, {
    review: () => machine.skillbelt('review', url, '--skill', ...names),
    pack: () => machine.skillbelt('pack', join(checkout, 'skills/docx')),
  });
  yield row(`review, ${count} skills`, review, 'adding them', add.ours);
  yield { case: 'pack, the docx skill', door: 'command', unit: 'ms', ours: pack };
}

/** The time of each command on the skills of `count` repositories. */
async function timeCommands(context: SuiteContext, count: number): Promise<Record<string, number>> {
  const machine = new Machine(context.scratch);
  const urls = manyRepositories(context, count);
  const rounds = context.quick ? 1 : 3;
  const addAll = (): void => {
    for (const url of urls) machine.skillbelt('add', url, '--yes');
  };
  const added = await timeSideBySide(rounds, { add: addAll }, () => machine.reset());
  const { lockFile } = machine;
  const restored = await timeSideBySide(rounds, { install: () => machine.skillbelt('install') }, () =>
    machine.reset(lockFile),
  );
  machine.expectSkills(count * SKILLS_PER_REPOSITORY);
  const checked = await timeSideBySide(rounds, {
    verify: () => machine.skillbelt('verify'),
    'update --check': () => machine.skillbelt('update', '--check'),
  });
  return { ...added, ...restored, ...checked };
}

const suite: Suite = async function* (context) {
  if (context.repository) yield* besideSkills(context, context.repository);
  else console.error('Without --repository, the comparison with skills is left out.');

  const [few, many] = [await timeCommands(context, 2), await timeCommands(context, 20)];
  for (const [command, time] of Object.entries(many)) {
    const title = `${command}, 1,000 skills from 20 repositories`;
    yield row(title, time, 'ten times 100 skills from 2', 10 * (few[command] ?? Number.NaN), 1.2);
  }
};

export default suite;
