import { join, relative, resolve, sep } from 'node:path';
import { importsOf, sourcesOf } from './imports.ts';

/** The folders below a package's `src`, lowest first. Those of one rank may import each other, in one direction. */
const FOLDER_ORDER: Record<string, string[][]> = {
  discovery: [['scan'], ['catalog'], ['manage']],
  agent: [
    ['config'],
    ['catalog', 'store'],
    ['conversation'],
    ['loop'],
    ['construct', 'triggers'],
    ['mcp', 'web', 'cli', 'testing'],
  ],
};

/** Every import that goes to a higher folder, and every file in a folder that has no place in the order. */
export function folderOrderViolations(root: string): string[] {
  return Object.entries(FOLDER_ORDER).flatMap(([name, order]) => {
    const folder = join(root, 'packages', name);
    /** The files directly in `src` are the package's entry points, which stand above all folders. */
    const rankOf = (path: string): number => {
      const [first = '', ...rest] = relative(join(folder, 'src'), path).split(sep);
      return rest.length === 0 ? order.length : order.findIndex((rank) => rank.includes(first));
    };
    return [...sourcesOf(folder)].flatMap(([file, text]) => {
      if (rankOf(file) < 0) return [`${relative(root, file)} is in a folder that has no place in the order`];
      return importsOf(file, text)
        .filter((specifier) => specifier.startsWith('.') && rankOf(resolve(file, '..', specifier)) > rankOf(file))
        .map((specifier) => `${relative(root, file)} imports ${specifier}`);
    });
  });
}
