// Loads a folder of skills once, in this fresh process, and prints the cost. Imports are not timed.
import { closeSync, existsSync, openSync, readdirSync, readSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { peerPath } from '../peers.ts';

export type Loader = keyof typeof loaders;
export interface LoadCost {
  ms: number;
  heapMb: number;
  skills: number;
}

type Load = (folder: string) => unknown[] | Promise<unknown[]>;

const peer = (path: string): string => pathToFileURL(peerPath(path)).href;
/** What a loader returned, which counts towards its heap. */
const kept: unknown[] = [];

const loaders = {
  async skillbelt(): Promise<Load> {
    const { loadCatalog } = await import('@skillbelt/discovery');
    return (folder) => {
      const catalog = loadCatalog({ directories: [folder], sourceMode: 'replace' });
      kept.push(catalog);
      return catalog.skills;
    };
  },
  async pi(): Promise<Load> {
    const { loadSkillsFromDir } = await import(peer('@earendil-works/pi-coding-agent/dist/core/skills.js'));
    return (dir) => loadSkillsFromDir({ dir, source: 'path' }).skills;
  },
  async deepagents(): Promise<Load> {
    const { listSkills } = await import(peer('deepagents/dist/index.js'));
    return (projectSkillsDir) => listSkills({ projectSkillsDir });
  },
  async 'skills-ref'(): Promise<Load> {
    const { readProperties } = await import(peer('skills-ref/dist/index.js'));
    return async (folder) => {
      const results = await Promise.allSettled(readdirSync(folder).map((name) => readProperties(`${folder}/${name}`)));
      return results.filter(({ status }) => status === 'fulfilled');
    };
  },
  async 'reading 4 KB of each file'(): Promise<Load> {
    const head = Buffer.allocUnsafe(4096);
    return (folder) =>
      readdirSync(folder).map((name) => {
        const file = openSync(`${folder}/${name}/SKILL.md`, 'r');
        const length = readSync(file, head);
        closeSync(file);
        return length;
      });
  },
  /** What any loader must do: decode each head, look for Codex's switch and keep two fields. It reads no YAML. */
  async 'picking two lines from each file'(): Promise<Load> {
    const head = Buffer.allocUnsafe(4096);
    return (folder) =>
      readdirSync(folder).map((name) => {
        const path = `${folder}/${name}/SKILL.md`;
        const file = openSync(path, 'r');
        readSync(file, head);
        closeSync(file);
        const text = head.toString('utf8', 0, head.indexOf('\n---'));
        const hasSwitch = existsSync(`${folder}/${name}/agents`);
        return {
          path,
          hasSwitch,
          name: /^name:(.*)/m.exec(text)?.[1],
          description: /^description:(.*)/m.exec(text)?.[1],
        };
      });
  },
};

function heapUsed(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

const [name, folder = ''] = process.argv.slice(2);
const load = await loaders[name as Loader]();
const before = heapUsed();
const start = performance.now();
const skills = await load(folder);
const ms = performance.now() - start;
kept.push(skills);
console.log(JSON.stringify({ ms, heapMb: (heapUsed() - before) / 1e6, skills: skills.length } satisfies LoadCost));
