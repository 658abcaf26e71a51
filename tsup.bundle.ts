import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { emitDeclarations, packageBuild } from './tsup.base.ts';

// npm installs a git repository's root and knows nothing of the workspace, so the root bundles all seven packages:
// `@skillbelt/x/y` becomes `skillbelt/x/y`, and the agent also stands at the top.
const sources: Record<string, string> = {};
for (const folder of readdirSync('packages')) {
  const { name, exports } = JSON.parse(readFileSync(`packages/${folder}/package.json`, 'utf8'));
  for (const [subpath, targets] of Object.entries<Record<string, string>>(exports)) {
    sources[name + subpath.slice(1)] = resolve('packages', folder, targets['@skillbelt/source'] ?? '');
  }
}

const entries = Object.entries(sources)
  .filter(([specifier]) => !specifier.includes('/internal'))
  .flatMap(([specifier, file]) => {
    const entry = specifier.replace('@skillbelt/', '');
    return [entry, entry.replace(/^agent$/, 'index').replace(/^agent\//, '')].map((name) => [name, file]);
  });
const entry = Object.fromEntries(entries);

export default packageBuild(entry, {
  onSuccess: async () => emitDeclarations(entry, sources),
  esbuildOptions(options) {
    options.alias = sources;
  },
});
