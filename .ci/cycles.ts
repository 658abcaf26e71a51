import { readdirSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { importsOf, sourcesOf } from './imports.ts';

/**
 * Every circle of imports in the packages below `root`. An import is an edge between two entries of one folder, the
 * deepest that holds both ends, so that circles of files and circles of folders are found alike.
 */
export function importCycles(root: string): string[] {
  const edges = new Map<string, Set<string>>();
  for (const name of readdirSync(join(root, 'packages'))) {
    for (const [file, text] of sourcesOf(join(root, 'packages', name))) {
      for (const specifier of importsOf(file, text).filter((each) => each.startsWith('.'))) {
        const [from = [], to = []] = [file, resolve(file, '..', specifier)].map((path) =>
          relative(root, path).split(sep),
        );
        const depth = from.findIndex((part, index) => part !== to[index]) + 1;
        edges.getOrInsert(from.slice(0, depth).join('/'), new Set()).add(to.slice(0, depth).join('/'));
      }
    }
  }

  const cycles: string[] = [];
  const finished = new Set<string>();
  const visit = (node: string, trail: string[]): void => {
    if (trail.includes(node)) cycles.push([...trail.slice(trail.indexOf(node)), node].join(' -> '));
    else if (!finished.has(node)) {
      for (const next of edges.get(node) ?? []) visit(next, [...trail, node]);
      finished.add(node);
    }
  };
  for (const node of edges.keys()) visit(node, []);
  return cycles;
}
