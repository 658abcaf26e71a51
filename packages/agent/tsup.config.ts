import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import type { Options } from 'tsup';
import { emitDeclarations, packageBuild } from '../../tsup.base.ts';

// These commands run in editors and commit hooks, where loading a hundred modules would be most of their time. So
// `cli.cjs` holds them whole, libraries included. Every other command is a file of the library's build, and so is
// the reader of configuration files.
const QUICK = ['list', 'show', 'validate', 'prompt'];

const commands = readdirSync('src/cli/commands')
  .map((file) => basename(file, '.ts'))
  .filter((name) => !name.includes('.') && !QUICK.includes(name));

const library = { index: 'src/index.ts', testing: 'src/testing/scripted-model.ts', mcp: 'src/mcp/server.ts' };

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

const quickStart: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'quick-start',
  setup(build) {
    // The package's ESM build, from which unused code can be dropped.
    const yaml = join(dirname(createRequire(import.meta.url).resolve('yaml/package.json')), 'browser/index.js');
    build.onResolve({ filter: /^yaml$/ }, () => ({ path: yaml }));
    build.onResolve({ filter: /^\.\/commands\// }, ({ path }) =>
      QUICK.includes(basename(path, '.ts')) ? undefined : { path: path.replace(/\.ts$/, '.js'), external: true },
    );
    build.onResolve({ filter: /\/read-config\.ts$/ }, () => ({ path: './read-config.js', external: true }));
    build.onEnd(({ metafile }) => {
      const used = Object.values(metafile?.outputs ?? {}).flatMap(({ inputs }) => Object.keys(inputs));
      writeFileSync('dist/cli.LICENSES.txt', licences(used));
    });
  },
};

// The two builds run at once, so neither may clean the folder.
rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');

export default [
  packageBuild(
    {
      ...library,
      'read-config': 'src/cli/config-file/read-config.ts',
      ...Object.fromEntries(commands.map((name) => [`commands/${name}`, `src/cli/commands/${name}.ts`])),
    },
    { onSuccess: async () => emitDeclarations(library), clean: false },
  ),
  packageBuild(
    { cli: 'src/cli/main.ts' },
    {
      clean: false,
      splitting: false,
      minify: true,
      noExternal: [/./],
      // CommonJS starts sooner than a module does.
      format: 'cjs',
      esbuildPlugins: [quickStart],
      esbuildOptions(options) {
        options.conditions = ['@skillbelt/source'];
      },
    },
  ),
];
