import { execFileSync } from 'node:child_process';
import { globSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median } from '../measure.ts';
import { peerPath } from '../peers.ts';
import type { Suite } from '../suite.ts';

const LOWER = ['skill-format', 'policy', 'discovery'];

/** Each slice, the siblings that it brings, and the nearest peer. */
const SLICES = [
  { name: 'skill-format', brings: [], peer: 'skills-ref' },
  { name: 'discovery', brings: LOWER, peer: 'skills-ref' },
  {
    name: 'sandbox-tools',
    brings: ['policy'],
    peer: '@modelcontextprotocol/server-filesystem',
    entry: '/dist/lib.js',
    atMost: 1,
  },
  {
    name: 'agent',
    brings: [...LOWER, 'sandbox-tools', 'plugins', 'semantic-index'],
    peer: '@earendil-works/pi-coding-agent',
  },
];

/** Installs into an empty folder, and returns the size of `node_modules` and the time to import `module` there. */
function measure(scratch: string, specifiers: string[], module: string): { MB: number; ms: number } {
  const cwd = mkdtempSync(join(scratch, 'slice-'));
  writeFileSync(join(cwd, 'package.json'), '{}');
  execFileSync('npm', ['install', '--ignore-scripts', ...specifiers], { cwd, stdio: 'ignore' });
  const files = readdirSync(join(cwd, 'node_modules'), { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const bytes = files.reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0);
  const script = `const start = performance.now(); await import('${module}'); process.stdout.write(String(performance.now() - start));`;
  const times = Array.from({ length: 9 }, () =>
    Number(execFileSync(process.execPath, ['--input-type=module', '--eval', script], { cwd })),
  );
  rmSync(cwd, { recursive: true });
  return { MB: bytes / 2 ** 20, ms: median(times) };
}

const suite: Suite = async function* ({ scratch }) {
  const tarballs = join(scratch, 'tarballs');
  rmSync(tarballs, { recursive: true, force: true });
  execFileSync('pnpm', ['--filter', '@skillbelt/*', 'pack', '--pack-destination', tarballs], {
    cwd: import.meta.dirname,
    stdio: 'ignore',
  });
  const importTimes = new Map<string, number>();
  for (const { name, brings, peer, entry = '', atMost } of SLICES) {
    const files = [...new Set([name, ...brings])].flatMap((each) =>
      globSync(join(tarballs, `skillbelt-${each}-[0-9]*.tgz`)),
    );
    const { version } = JSON.parse(readFileSync(peerPath(peer, 'package.json'), 'utf8'));
    const ours = measure(scratch, files, `@skillbelt/${name}`);
    importTimes.set(name, ours.ms);
    const theirs = measure(scratch, [`${peer}@${version}`], peer + entry);
    for (const [unit, title] of [
      ['MB', 'Installed size'],
      ['ms', 'Import time'],
    ] as const) {
      yield {
        case: `${title} of ${name}`,
        door: 'library',
        unit,
        ours: ours[unit],
        beside: { name: peer + (unit === 'ms' ? entry : ''), value: theirs[unit] },
        atMost: unit === 'ms' ? atMost : undefined,
      };
    }
  }
  const [ours = Number.NaN, value = Number.NaN] = [importTimes.get('discovery'), importTimes.get('skill-format')];
  const beside = { name: 'the parser alone', value };
  yield { case: 'Import time of discovery', door: 'library', unit: 'ms', ours, beside, atMost: 1.2 };
};

export default suite;
