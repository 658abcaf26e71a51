import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SuiteContext } from './suite.ts';

/** The scratch folder called `name`, which `fill` writes the first time that it is asked for. */
export function generated({ scratch }: SuiteContext, name: string, fill: (folder: string) => void): string {
  const folder = join(scratch, name);
  if (existsSync(folder)) return folder;
  const partial = `${folder}.${process.pid}`;
  rmSync(partial, { recursive: true, force: true });
  mkdirSync(partial, { recursive: true });
  fill(partial);
  renameSync(partial, folder);
  return folder;
}

/** A folder of `count` skills: the real ones, then copies of them under new names. */
export function catalogOf(context: SuiteContext, count: number): string {
  return generated(context, `skills-${count}`, (folder) => {
    const names = readdirSync(context.catalog).sort();
    for (let index = 0; index < count; index++) {
      const original = names[index % names.length] ?? '';
      const name = index < names.length ? original : `n${index}-${original}`.slice(0, 64).replace(/-+$/, '');
      const text = readFileSync(join(context.catalog, original, 'SKILL.md'), 'utf8');
      mkdirSync(join(folder, name));
      writeFileSync(join(folder, name, 'SKILL.md'), text.replace(/^name:.*/m, `name: ${name}`));
    }
  });
}
