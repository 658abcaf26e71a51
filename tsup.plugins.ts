// Build steps that make the packages quick to import. Node spends about as long finding and linking a file as it
// spends compiling 15 KB of code, so the aim is few files, and nothing loaded before it is used.
import { globSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { rollup } from 'rollup';
import type { Options } from 'tsup';

export type EsbuildPlugin = NonNullable<Options['esbuildPlugins']>[number];
type TsupPlugin = NonNullable<Options['plugins']>[number];

/**
 * The source of a module that stands in for another, and evaluates `load` when one of its exports is first used.
 * esbuild turns each use of a name from a CommonJS module into a property access, which the proxy answers once.
 */
function standIn(load: string): string {
  return `module.exports = Object.create(new Proxy({}, {
    get: (_, name, importer) => Object.defineProperty(importer, name, { value: ${load}[name] })[name],
  }));`;
}

/**
 * Loads each of Node's own modules when our code first uses it. A plain import of `node:crypto`, `node:child_process`
 * or `node:util` takes milliseconds, and most programs never reach the code that needs them.
 */
export const builtinsOnFirstUse: EsbuildPlugin = {
  name: 'builtins-on-first-use',
  setup(build) {
    build.onResolve({ filter: /^node:/ }, ({ path, kind, importer }) =>
      kind === 'import-statement' && !importer.includes('node_modules') ? { path, namespace: 'builtin' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: standIn(`process.getBuiltinModule('${path}')`),
    }));
  },
};

/**
 * Bundles the parts of zod that a package uses into `dist/zod.cjs`, which loads when the first schema is built.
 * It is CommonJS, because only `require` loads a file synchronously in a way that an application's bundler follows.
 * The package writes `import * as z`, and builds its schemas inside functions.
 */
export function zodOnFirstUse(library: 'zod' | 'zod/mini'): EsbuildPlugin {
  return {
    name: 'zod-on-first-use',
    async setup(build) {
      const sources = globSync('src/**/*.ts', { exclude: ['**/*.test.ts'] }).map((file) => readFileSync(file, 'utf8'));
      const used = new Set(sources.join().match(/(?<=\bz\s*\.)(?!core\b)[a-z]\w*/g));
      const exported = Object.keys(await import(library)).filter((name) => used.has(name));

      build.onResolve({ filter: /^zod/ }, ({ path }) => ({ path, namespace: 'zod' }));
      build.onResolve({ filter: /^\.\/load-zod\.cjs$/ }, ({ path }) => ({ path, external: true }));
      build.onLoad({ filter: /./, namespace: 'zod' }, ({ path }) => ({
        contents: path === library ? standIn(`require('zod-loader').load()`) : `export { load } from './load-zod.cjs';`,
      }));
      build.onEnd(async () => {
        await build.esbuild.build({
          stdin: { contents: `export { ${exported} } from '${library}';`, resolveDir: '.' },
          outfile: 'dist/zod.cjs',
          bundle: true,
          format: 'cjs',
          metafile: true,
          plugins: [writeLicences('dist/zod.LICENSES.txt')],
        });
        writeFileSync('dist/load-zod.cjs', `exports.load = () => require('./zod.cjs');\n`);
      });
    },
  };
}

/**
 * Merges the chunks that always load together. esbuild writes a chunk for every combination of files that share code,
 * so each `import()` in a package would otherwise add files to the package's own import.
 */
export const mergeChunks: TsupPlugin = {
  name: 'merge-chunks',
  async buildEnd({ writtenFiles }) {
    const { entry, outDir } = this.options;
    const files = new Set(writtenFiles.map(({ name }) => resolve(name)));
    await using build = await rollup({
      input: Object.fromEntries(Object.keys(entry).map((name) => [name, resolve(outDir, `${name}.js`)])),
      external: (path, importer = '') => !files.has(resolve(dirname(importer), path)),
      // esbuild has dropped the unused code already.
      treeshake: false,
    });
    for (const file of files) rmSync(file);
    await build.write({
      dir: outDir,
      chunkFileNames: ({ name }) => `${name.replace(/-\w{8}$/, '')}-[hash].js`,
      hashCharacters: 'hex',
      hoistTransitiveImports: false,
    });
  },
};

/** Writes the licence of each library that the build has copied in to `file`. */
export function writeLicences(file: string): EsbuildPlugin {
  return {
    name: 'write-licences',
    setup(build) {
      build.onEnd(({ metafile }) => {
        const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.keys(output.inputs));
        const libraries = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
        const licences = [...libraries].flatMap((folder) =>
          readdirSync(folder)
            .filter((name) => /^licen[cs]e/i.test(name))
            .map((name) => `${basename(folder)}\n\n${readFileSync(join(folder, name), 'utf8')}`),
        );
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, licences.join('\n\n'));
      });
    },
  };
}
