import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import type { Options } from 'tsup';
import { emitDeclarations, packageBuild } from '../../tsup.base.ts';

// Loading a hundred modules would be most of a short command's time, so such commands are bundled, libraries included.
/** These run in editors and commit hooks, and are part of `cli.cjs` itself. */
const QUICK = ['list', 'show', 'validate', 'prompt'];
/** These share the bundle in `dist/bundled`. They use neither the tools nor the index, whose peers cannot be bundled. */
const BUNDLED = [
  'new',
  'pack',
  'add',
  'review',
  'install',
  'update',
  'remove',
  'verify',
  'audit',
  'migrate',
  'plugins-list',
  'plugins-validate',
];
/** Every other command is a file of the library's build. */
const UNBUNDLED = readdirSync('src/cli/commands')
  .map((file) => basename(file, '.ts'))
  .filter((name) => !name.includes('.') && !QUICK.includes(name) && !BUNDLED.includes(name));

const library = {
  index: 'src/index.ts',
  testing: 'src/testing/scripted-model.ts',
  mcp: 'src/mcp/server.ts',
  'ai-sdk': 'src/web/ai-sdk-agent.ts',
};

const entriesOf = (folder: string, commands: string[]): Record<string, string> =>
  Object.fromEntries(commands.map((name) => [`${folder}${name}`, `src/cli/commands/${name}.ts`]));

/** The licence of each library among a bundle's input files. */
function licences(inputs: string[]): string {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const files = [...folders].flatMap((folder) =>
    readdirSync(folder)
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => join(folder, file)),
  );
  return files.map((file) => `${basename(dirname(file))}\n\n${readFileSync(file, 'utf8')}`).join('\n\n');
}

/** A build that holds its libraries, and writes their licences to `dist/NAME.LICENSES.txt`. */
function bundle(name: string, entry: Record<string, string>, overrides: Options): Options {
  const { esbuildPlugins = [], ...others } = overrides;
  return packageBuild(entry, {
    clean: false,
    // Only the library's build writes types: each run of tsc replaces the whole folder.
    onSuccess: undefined,
    minify: true,
    noExternal: [/./],
    esbuildOptions(options) {
      options.conditions = ['@skillbelt/source'];
    },
    esbuildPlugins: [
      ...esbuildPlugins,
      {
        name: 'libraries',
        setup(build) {
          // The package's ESM build, from which unused code can be dropped.
          const yaml = join(dirname(createRequire(import.meta.url).resolve('yaml/package.json')), 'browser/index.js');
          build.onResolve({ filter: /^yaml$/ }, () => ({ path: yaml }));
          build.onEnd(({ metafile }) => {
            const used = Object.values(metafile?.outputs ?? {}).flatMap(({ inputs }) => Object.keys(inputs));
            writeFileSync(`dist/${name}.LICENSES.txt`, licences(used));
          });
        },
      },
    ],
    ...others,
  });
}

/** Makes `cli.cjs` load the other commands, the shell parser, and the readers of configuration files and plugins on demand. */
const loadOnDemand: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'load-on-demand',
  setup(build) {
    build.onResolve({ filter: /^\.\/commands\// }, ({ path }) => {
      const name = basename(path, '.ts');
      if (QUICK.includes(name)) return undefined;
      return { path: `./${BUNDLED.includes(name) ? 'bundled' : 'commands'}/${name}.js`, external: true };
    });
    build.onResolve({ filter: /\/read-config\.ts$/ }, () => ({ path: './read-config.js', external: true }));
    build.onResolve({ filter: /\/denied-examples\.ts$/ }, () => ({
      path: './bundled/denied-examples.js',
      external: true,
    }));
    build.onResolve({ filter: /\/named-plugins\.ts$/ }, () => ({ path: './bundled/named-plugins.js', external: true }));
  },
};

// The builds run at once, so none may clean the folder.
rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
// The executable exports nothing.
writeFileSync('dist/cli.d.cts', 'export {};\n');

export default [
  packageBuild(
    { ...library, 'read-config': 'src/cli/config-file/read-config.ts', ...entriesOf('commands/', UNBUNDLED) },
    { onSuccess: async () => emitDeclarations(library), clean: false },
  ),
  bundle(
    'bundled',
    {
      'named-plugins': 'src/cli/named-plugins.ts',
      'denied-examples': '../discovery/src/catalog/lint/denied-examples.ts',
      ...entriesOf('', BUNDLED),
    },
    {
      outDir: 'dist/bundled',
      // A CommonJS library in the bundle calls `require` for Node's own modules.
      banner: { js: 'const require = process.getBuiltinModule;' },
    },
  ),
  // CommonJS starts sooner than a module does.
  bundle(
    'cli',
    { cli: 'src/cli/main.ts' },
    { format: 'cjs', splitting: false, plugins: [], esbuildPlugins: [loadOnDemand] },
  ),
];
