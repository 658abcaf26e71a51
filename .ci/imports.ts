import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync } from 'vite';

/** The text of each source file of a package, by its path. Tests and fixtures are left out. */
export function sourcesOf(folder: string): Map<string, string> {
  const files = globSync('src/**/*.ts', { cwd: folder, exclude: ['**/*.{test,fixture}.ts'] });
  return new Map(files.map((name) => join(folder, name)).map((file) => [file, readFileSync(file, 'utf8')]));
}

/** What a module imports or re-exports, types and dynamic imports included. */
export function importsOf(file: string, text: string): string[] {
  const { staticImports, staticExports } = parseSync(file, text).module;
  const declared = [...staticImports, ...staticExports.flatMap(({ entries }) => entries)];
  // The parser's list of dynamic imports leaves out those that stand in a type.
  const called = [...text.matchAll(/\bimport\('([^']+)'/g)].map(([, specifier = '']) => specifier);
  return [...new Set([...declared.flatMap(({ moduleRequest }) => moduleRequest?.value ?? []), ...called])];
}
