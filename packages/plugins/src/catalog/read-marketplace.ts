import { join, resolve, sep } from 'node:path';
import {
  isIgnored,
  listedSkills,
  MARKETPLACE_FILES,
  type MarketplaceEntry,
  marketplaceEntries,
} from '@skillbelt/discovery/internal';
import { realPath } from '@skillbelt/policy/internal/paths';
import { quote } from '@skillbelt/skill-format/internal';
import { Bundle } from '../bundle/bundle.ts';
import { readJsonObject } from '../bundle/json.ts';
import type { Search } from './resolve-plugin-sources.ts';

export const MARKETPLACE_NAME = 'marketplace.json';
const INVALID = 'marketplace-invalid';

/** A `marketplace.json`, as a path below the folder from which the paths of its entries start. */
interface MarketplaceFile {
  root: Bundle;
  file: string;
}

/** The marketplace of `folder`, or the one whose own folder it is, such as `.agents/plugins`. */
export function findMarketplace(folder: Bundle): MarketplaceFile | undefined {
  const file = MARKETPLACE_FILES.find((each) => folder.has(each));
  if (file) return { root: folder, file };
  if (!folder.has(MARKETPLACE_NAME)) return undefined;
  const path = join(folder.path, MARKETPLACE_NAME);
  const usual = MARKETPLACE_FILES.find((each) => path.endsWith(sep + join(each)));
  if (!usual) return { root: folder, file: MARKETPLACE_NAME };
  const root = resolve(path.slice(0, -usual.length));
  return { root: new Bundle({ path: root, real: realPath(root) }, folder.options), file: usual };
}

/** The plugins that a marketplace lists and holds. What is wrong with the list goes to the search's diagnostics. */
export function readMarketplace({ root, file }: MarketplaceFile, search: Search): Bundle[] {
  const path = root.locate(file, 'file');
  const data = path && readJsonObject(root, path, INVALID);
  const bundles: Bundle[] = [];
  if (path && data) {
    const { entries, problems } = marketplaceEntries({ plugins: [], ...data });
    const hint = 'An entry looks like { "name": "my-plugin", "source": "./plugins/my-plugin" }.';
    for (const message of problems) root.error({ code: INVALID, path, message, hint });
    for (const entry of entries) {
      const bundle = openEntry(entry, root, path, search);
      if (bundle) bundles.push(bundle);
    }
  }
  for (const diagnostic of root.diagnostics.splice(0)) search.scope.diagnostics.push(diagnostic);
  return bundles;
}

function openEntry(
  { name, source, definition }: MarketplaceEntry,
  root: Bundle,
  path: string,
  { scope, options }: Search,
): Bundle | undefined {
  const subject = `The plugin ${quote(name)}`;
  if (typeof source !== 'string') {
    const message = `${subject} is listed here but kept elsewhere, and loading fetches nothing.`;
    const hint = `Get it with: skillbelt add ${root.path} --plugin ${name}`;
    return root.inform({ code: 'plugin-not-fetched', path, message, hint });
  }
  if (!root.has(source)) {
    const message = `${subject} is listed at ${quote(source)}, which does not exist.`;
    return root.error({ code: INVALID, path, message, hint: `A source's path starts from ${root.path}.` });
  }
  const real = root.locate(source, 'folder');
  const place = real && { path: join(root.path, source), real };
  if (!place || isIgnored(place, true, scope)) return undefined;
  const listsAllSkills = real === root.root && listedSkills(definition) !== undefined;
  return new Bundle(place, options, { path, definition, listsAllSkills });
}
