import { resolve, win32 } from 'node:path';
import { isInside } from '@skillbelt/policy/internal/paths';
import { isRecord, quote } from '@skillbelt/skill-format/internal';
import type { Bundle, Kind } from '../bundle/bundle.ts';
import { type JsonObject, readJsonObject } from '../bundle/json.ts';
import { expandPluginVariables } from '../variables.ts';
import { LAYOUTS, type Part } from './dialects.ts';
import type { PluginHead } from './read-manifest.ts';

const MAX_ENTRIES = 10_000;
/** A packed server, which Claude Code takes in place of a JSON file. */
const MCP_BUNDLE = /\.(?:mcpb|dxt)$/i;

/** The real paths at which a part lies: its default place and those that the manifest names, each once. */
export function locatePart(bundle: Bundle, head: PluginHead, part: Part): string[] {
  const paths: string[] = [];
  for (const entry of partEntries(bundle, head, part, 'folder')) {
    if (typeof entry === 'string') paths.push(entry);
    else {
      const message = `Entries of "${part}" that are written out in the manifest are not loaded.`;
      bundle.tolerates({ code: 'plugin-field-ignored', path: head.manifestPath, message, hint: 'Name their files.' });
    }
  }
  return paths;
}

/** The JSON objects of a part that lies in files, or inline in the manifest. A bad file is reported under `code`. */
export function readJsonPart(
  bundle: Bundle,
  head: PluginHead,
  part: Part,
  code: string,
): { path: string; content: JsonObject }[] {
  return partEntries(bundle, head, part, 'file').flatMap((entry) => {
    if (typeof entry !== 'string') return { path: head.manifestPath, content: entry };
    const content = readJsonObject(bundle, entry, code);
    return content ? { path: entry, content } : [];
  });
}

function partEntries(bundle: Bundle, head: PluginHead, part: Part, kind: Kind): (string | JsonObject)[] {
  const { defaults, additive } = LAYOUTS[head.dialect];
  const relativePath = defaults[part];
  if (relativePath === undefined) return [];
  // An Agent Plugins manifest cannot move a part.
  const field = head.dialect === 'agent-plugins' ? undefined : head.manifest[part];
  const declared = [field ?? []].flat();
  const fault = { code: 'plugin-field-invalid', path: head.manifestPath };
  if (declared.length > MAX_ENTRIES) {
    bundle.error({ ...fault, message: `"${part}" has more than ${MAX_ENTRIES} entries.` });
    return [];
  }

  const addsToDefault = additive.includes(part) && !(part === 'skills' && bundle.listing?.listsAllSkills);
  const usesDefault = (field == null || addsToDefault) && bundle.has(relativePath);
  const entries: (string | JsonObject | undefined)[] = usesDefault ? [bundle.locate(relativePath, kind)] : [];
  for (const entry of declared) {
    if (isRecord(entry)) entries.push(entry);
    else if (typeof entry === 'string' && entry !== '') entries.push(locateDeclared(bundle, head, part, entry));
    else bundle.error({ ...fault, message: `"${part}" must name paths, such as "./${relativePath}".` });
  }
  return [...new Set(entries)].filter((entry) => entry !== undefined);
}

function locateDeclared(bundle: Bundle, head: PluginHead, part: Part, written: string): string | undefined {
  const relativePath = expandPluginVariables(written.replaceAll('\\', '/'), head, bundle.options);
  const path = head.manifestPath;
  const subject = `The ${part} path ${quote(written)}`;
  if (part === 'mcpServers' && MCP_BUNDLE.test(written)) {
    bundle.warn({ code: 'plugin-part-ignored', path, message: `${subject} is an MCP bundle, which is not loaded.` });
    return undefined;
  }
  const hint = 'Name a place in the plugin, starting with "./".';
  if (win32.isAbsolute(written) || !isInside(bundle.root, resolve(bundle.root, relativePath))) {
    return bundle.error({ code: 'plugin-path-outside', path, message: `${subject} leaves the plugin.`, hint });
  }
  if (!bundle.has(relativePath)) {
    bundle.tolerates({ code: 'plugin-path-missing', path, message: `${subject} does not exist.`, hint });
    return undefined;
  }
  const isStandard = /^\.(\/|$)/.test(written) && !written.includes('\\');
  const message = `${subject} is not written as "./folder/name".`;
  return isStandard || bundle.tolerates({ code: 'plugin-path-nonstandard', path, message, hint })
    ? bundle.locate(relativePath)
    : undefined;
}
