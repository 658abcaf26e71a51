import { execFileSync } from 'node:child_process';
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import type { Options } from 'tsup';
import { builtinsOnFirstUse, type EsbuildPlugin, mergeChunks, writeLicences } from './tsup.plugins.ts';

/** Names and the source files that they stand for. */
type Sources = Record<string, string>;

/** The folder that tsup runs in is a package, or the repository's root. */
const ROOT = process.cwd().replace(/[\\/]packages[\\/][^\\/]+$/, '');
const TYPES = resolve('dist/types');

/** How every package is built: ESM with declarations, one file for each entry. */
export function packageBuild(entry: Sources, { esbuildPlugins = [], ...overrides }: Options = {}): Options {
  return {
    entry,
    format: 'esm',
    target: 'node26',
    clean: true,
    removeNodeProtocol: false,
    esbuildPlugins: [...esbuildPlugins, builtinsOnFirstUse],
    plugins: [mergeChunks],
    onSuccess: async () => emitDeclarations(entry),
    ...overrides,
  };
}

/** Options that copy the used parts of `libraries` into the build, because they are slow to import as published. */
export function inlining(libraries: string[], ...plugins: EsbuildPlugin[]): Options {
  return { noExternal: libraries, esbuildPlugins: [...plugins, writeLicences('dist/LICENSES.txt')] };
}

/**
 * Writes the types of each entry with tsc, since tsup's own `dts` needs a compiler API that TypeScript 7 lacks.
 * The types of the `inlined` packages are copied in, so that users need not install those.
 */
export function emitDeclarations(entry: Sources, inlined: Sources = {}): void {
  const config = resolve('dist/tsconfig.json');
  const compilerOptions = {
    ...{ noEmit: false, declaration: true, emitDeclarationOnly: true, rootDir: join(ROOT, 'packages'), outDir: TYPES },
    paths: Object.fromEntries(Object.entries(inlined).map(([name, file]) => [name, [resolve(file)]])),
    // `pnpm typecheck` checks them, and an install from git lacks the optional peers that a check would need.
    noCheck: true,
  };
  const files = Object.values(entry).map((file) => resolve(file));
  rmSync(TYPES, { recursive: true, force: true });
  writeFileSync(config, JSON.stringify({ extends: join(ROOT, 'tsconfig.base.json'), compilerOptions, files }));
  execFileSync(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc'), '-p', config], { stdio: 'inherit' });
  rmSync(config);

  for (const file of globSync('**/*.d.ts', { cwd: TYPES }).map((name) => join(TYPES, name))) {
    const text = readFileSync(file, 'utf8').replace(/(?<=(?:from |import\()['"])[^'"]+/g, (specifier) => {
      const source = inlined[specifier];
      return source ? specifierOf(source, file) : specifier.replace(/\.ts$/, '.js');
    });
    writeFileSync(file, text);
  }
  for (const [name, source] of Object.entries(entry)) {
    const file = resolve('dist', `${name}.d.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `export * from '${specifierOf(source, file)}';\n`);
  }
}

/** How the declaration file `importer` names the types of a source file. */
function specifierOf(source: string, importer: string): string {
  const types = join(TYPES, relative(join(ROOT, 'packages'), source)).replace(/\.ts$/, '.js');
  return `./${relative(dirname(importer), types).replaceAll('\\', '/')}`;
}
