import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import type { Options } from 'tsup';
import { packageBuild } from '../../tsup.base.ts';
import { type EsbuildPlugin, writeLicences } from '../../tsup.plugins.ts';

// Loading hundreds of modules would be most of a command's time, so the commands are bundled with their libraries.
/** These run in editors and commit hooks, and are part of `run-process.cjs` itself. */
const QUICK = ['list', 'show', 'validate', 'prompt'];
/** That file loads these from `dist/bundled` when it needs them: the other commands, two readers and a check. */
const ON_DEMAND = [
  ...readdirSync('src/cli/commands')
    .filter((file) => /^[\w-]+\.ts$/.test(file) && !QUICK.includes(basename(file, '.ts')))
    .map((file) => `src/cli/commands/${file}`),
  'src/cli/config-file/read-config.ts',
  'src/cli/named-plugins.ts',
  '../discovery/src/catalog/lint/denied-examples.ts',
];
/** These are native, optional or large, so they stay out of the bundles. This package's manifest must declare each. */
const UNBUNDLED_LIBRARIES = [
  '@anthropic-ai/sandbox-runtime',
  '@huggingface/transformers',
  '@mdream/js',
  '@vscode/ripgrep',
  'encoding-sniffer',
  'hnswlib-node',
  'unpdf',
  'wasm-vips',
];

const library = {
  index: 'src/index.ts',
  testing: 'src/testing/scripted-model.ts',
  mcp: 'src/mcp/server.ts',
  'ai-sdk': 'src/web/ai-sdk-agent.ts',
};

const chooseLibraries: EsbuildPlugin = {
  name: 'choose-libraries',
  setup(build) {
    // The package's ESM build, from which unused code can be dropped.
    const yaml = join(dirname(createRequire(import.meta.url).resolve('yaml/package.json')), 'browser/index.js');
    build.onResolve({ filter: /^yaml$/ }, () => ({ path: yaml }));
    // Libraries that import all of zod would bring its messages in fifty languages, and use only the English ones.
    build.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    }));
    build.onResolve({ filter: new RegExp(`^(${UNBUNDLED_LIBRARIES.join('|')})(/|$)`) }, () => ({ external: true }));
  },
};

const loadOnDemand: EsbuildPlugin = {
  name: 'load-on-demand',
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ path, resolveDir }) =>
      ON_DEMAND.some((file) => resolve(file) === resolve(resolveDir, path))
        ? { path: `./bundled/${basename(path, '.ts')}.js`, external: true }
        : undefined,
    );
  },
};

/** Makes the executable `require` the rest of the program. An `import()` would first start Node's module loader. */
const requireRunProcess: EsbuildPlugin = {
  name: 'require-run-process',
  setup(build) {
    build.initialOptions.supported = { 'dynamic-import': false };
    build.onResolve({ filter: /run-process\.ts$/ }, () => ({ path: './run-process.cjs', external: true }));
  },
};

const COMMON_JS: Options = { format: 'cjs', splitting: false, plugins: [] };
const BUNDLE: Options = {
  clean: false,
  // Only the library's build writes types: each run of tsc replaces the whole folder.
  onSuccess: undefined,
  minify: true,
  noExternal: [/./],
  esbuildOptions(options) {
    options.conditions = ['@skillbelt/source'];
  },
};

/** A build that holds its libraries, and writes their licences to `dist/NAME.LICENSES.txt`. */
function bundle(name: string, entry: Record<string, string>, { esbuildPlugins = [], ...others }: Options): Options {
  const plugins = [...esbuildPlugins, chooseLibraries, writeLicences(`dist/${name}.LICENSES.txt`)];
  return packageBuild(entry, { ...BUNDLE, esbuildPlugins: plugins, ...others });
}

// The builds run at once, so none may clean the folder.
rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
// The executable exports nothing.
writeFileSync('dist/cli.d.cts', 'export {};\n');

export default [
  packageBuild(library, { clean: false }),
  bundle('bundled', Object.fromEntries(ON_DEMAND.map((file) => [basename(file, '.ts'), file])), {
    outDir: 'dist/bundled',
    // A CommonJS library in the bundle calls `require` for Node's own modules.
    banner: { js: 'const require = process.getBuiltinModule;' },
  }),
  // CommonJS starts sooner than a module does.
  bundle('cli', { 'run-process': 'src/cli/run-process.ts' }, { ...COMMON_JS, esbuildPlugins: [loadOnDemand] }),
  packageBuild({ cli: 'src/cli/main.ts' }, { ...COMMON_JS, ...BUNDLE, esbuildPlugins: [requireRunProcess] }),
];
