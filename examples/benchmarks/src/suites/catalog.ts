import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseSkill } from '@skillbelt/skill-format';
import type { LoadCost, Loader } from '../catalog/load-once.ts';
import { catalogOf } from '../inputs.ts';
import { median, timeSideBySide } from '../measure.ts';
import { peerPath } from '../peers.ts';
import { COMMAND } from '../processes.ts';
import type { Row, Suite, SuiteContext } from '../suite.ts';

const BARE = 'reading 4 KB of each file';
const FLOOR = 'picking two lines from each file';

/** Each loader's median over fresh processes. They take turns, after a bare read has brought the files into memory. */
function loadSideBySide<Name extends Loader>(folder: string, rounds: number, names: Name[]): Record<Name, LoadCost> {
  const script = join(import.meta.dirname, '../catalog/load-once.ts');
  const loadOnce = (name: Loader): LoadCost => {
    const args = [...process.execArgv, '--expose-gc', script, name, folder];
    return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] }));
  };
  const files = loadOnce(BARE).skills;
  const runs = Array.from({ length: rounds }, () => names.map(loadOnce));
  const costs = names.map((name, index) => {
    const middle = (key: keyof LoadCost): number => median(runs.map((run) => run[index]?.[key] ?? Number.NaN));
    if (name === 'skillbelt' && middle('skills') !== files) throw new Error(`Some skills in ${folder} did not load.`);
    return [name, { ms: middle('ms'), heapMb: middle('heapMb'), skills: middle('skills') }];
  });
  return Object.fromEntries(costs);
}

function* loading(context: SuiteContext): Iterable<Row> {
  const folder = catalogOf(context, 10_000);
  const usual = {
    ...loadSideBySide(folder, 3, ['deepagents', 'skills-ref']),
    ...loadSideBySide(folder, 7, ['skillbelt', BARE, FLOOR, 'pi']),
  };
  const first = {
    case: 'First loadCatalog, 10,000 skills',
    door: 'library',
    unit: 'ms',
    ours: usual.skillbelt.ms,
  } as const;
  for (const [name, atMost] of [
    ['pi', 1 / 7],
    ['deepagents', 1 / 2],
    ['skills-ref', 1 / 2],
    [BARE, 2],
  ] as const) {
    yield { ...first, beside: { name, value: usual[name].ms }, atMost };
  }
  yield { ...first, beside: { name: FLOOR, value: usual[FLOOR].ms } };
  const heap = {
    case: 'Heap of a catalog, 10,000 skills',
    door: 'library',
    unit: 'MB',
    ours: usual.skillbelt.heapMb,
  } as const;
  yield { ...heap, atMost: 15 };
  yield { ...heap, beside: { name: 'pi', value: usual.pi.heapMb } };
  if (context.quick) return;

  const large = loadSideBySide(catalogOf(context, 100_000), 3, ['skillbelt', BARE]);
  const tenfold = { ...first, case: 'First loadCatalog, 100,000 skills', ours: large.skillbelt.ms };
  yield { ...tenfold, beside: { name: BARE, value: large[BARE].ms }, atMost: 2 };
  yield { ...tenfold, beside: { name: 'ten times 10,000 skills', value: 10 * first.ours }, atMost: 1.2 };
  yield { ...heap, case: 'Heap of a catalog, 100,000 skills', ours: large.skillbelt.heapMb, atMost: 150 };
}

async function* parsing({ catalog }: SuiteContext): AsyncIterable<Row> {
  const all = readdirSync(catalog).map((name) => readFileSync(join(catalog, name, 'SKILL.md'), 'utf8'));
  const pi = await import(pathToFileURL(peerPath('@earendil-works/pi-coding-agent/dist/utils/frontmatter.js')).href);
  const skillsRef = await import(pathToFileURL(peerPath('skills-ref/dist/index.js')).href);
  // A peer throws on a file that it cannot read, so all three get the files that both peers can.
  const results = await Promise.allSettled(
    all.map(async (text) => [pi.parseFrontmatter(text), skillsRef.parseFrontmatter(text)]),
  );
  const texts = all.filter((_, index) => results[index]?.status === 'fulfilled');
  const parseAll = (parse: (text: string) => unknown) => () => texts.map((text) => parse(text));
  const times = await timeSideBySide(11, {
    ours: parseAll(parseSkill),
    pi: parseAll(pi.parseFrontmatter),
    'skills-ref': parseAll(skillsRef.parseFrontmatter),
  });
  for (const name of ['pi', 'skills-ref'] as const) {
    const title = `parseSkill, ${texts.length.toLocaleString('en')} real files`;
    yield {
      case: title,
      door: 'library',
      unit: 'ms',
      ours: times.ours,
      beside: { name, value: times[name] },
      atMost: 1 / 2,
    };
  }
}

async function validating(context: SuiteContext): Promise<Row> {
  const folder = catalogOf(context, 1);
  const skill = join(folder, readdirSync(folder)[0] ?? '');
  const run = (command: string) => () => execFileSync(process.execPath, [command, 'validate', skill]);
  const times = await timeSideBySide(21, { ours: run(COMMAND), peer: run(peerPath('skills-ref/dist/cli.js')) });
  const beside = { name: 'skills-ref validate', value: times.peer };
  return { case: 'skillbelt validate, one skill', door: 'command', unit: 'ms', ours: times.ours, beside, atMost: 1 };
}

const suite: Suite = async function* (context) {
  yield* parsing(context);
  yield* loading(context);
  yield await validating(context);
};

export default suite;
