import { join } from 'node:path';
import type { Bundle } from '../bundle/bundle.ts';
import { DIALECTS, LAYOUTS, type Part } from './dialects.ts';
import type { PluginHead } from './read-manifest.ts';

/** Says so when a plugin lacks a part only because the part lies where another dialect would look for it. */
export function reportStrayPart(bundle: Bundle, { dialect, manifest }: PluginHead, part: Part): void {
  const { title, defaults } = LAYOUTS[dialect];
  const own = defaults[part];
  if (own !== undefined && (bundle.has(own) || (dialect !== 'agent-plugins' && manifest[part] != null))) return;
  for (const relativePath of new Set(DIALECTS.map((other) => LAYOUTS[other].defaults[part]))) {
    if (relativePath === undefined || !bundle.has(relativePath)) continue;
    bundle.warn({
      code: 'plugin-part-ignored',
      path: join(bundle.root, relativePath),
      message: `${relativePath} is not part of the ${title} format, so it is not loaded.`,
      ...(own && { hint: `${title} reads ${own}.` }),
    });
  }
}
