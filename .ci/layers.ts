import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { importsOf, sourcesOf } from './imports.ts';

/** The siblings that each package may import. */
const LAYERS: Record<string, string[]> = {
  'skill-format': [],
  policy: [],
  discovery: ['skill-format', 'policy'],
  'sandbox-tools': ['policy'],
  plugins: ['skill-format', 'policy', 'discovery'],
  'semantic-index': ['skill-format', 'policy', 'discovery'],
  agent: ['skill-format', 'policy', 'discovery', 'sandbox-tools', 'plugins', 'semantic-index'],
};

/** The one import that goes sideways. It is inlined at build. */
const DIAGNOSTIC_IMPORT = /(im|ex)port type { Diagnostic } from '@skillbelt\/skill-format';/g;

/** Every import in the packages below `root` that goes up or sideways, or that its package does not declare. */
export function layerViolations(root: string): string[] {
  return readdirSync(join(root, 'packages')).flatMap((name) => {
    const folder = join(root, 'packages', name);
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const declared = Object.keys({
      ...manifest.dependencies,
      ...manifest.peerDependencies,
      ...manifest.devDependencies,
    });

    return [...sourcesOf(folder)].flatMap(([file, text]) => {
      const checked = name === 'policy' ? text.replace(DIAGNOSTIC_IMPORT, '') : text;
      return importsOf(file, checked)
        .filter((specifier) => {
          if (specifier.startsWith('.')) return !resolve(file, '..', specifier).startsWith(folder + sep);
          if (specifier.startsWith('node:')) return name === 'skill-format';
          const [, library = '', sibling] = /^(@skillbelt\/([^/]+)|@[^/]+\/[^/]+|[^/]+)/.exec(specifier) ?? [];
          return !declared.includes(library) || (sibling !== undefined && !LAYERS[name]?.includes(sibling));
        })
        .map((specifier) => `${relative(root, file)} imports ${specifier}`);
    });
  });
}
