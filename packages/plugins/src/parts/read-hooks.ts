import { isRecord, quote } from '@skillbelt/skill-format/internal';
import type { Bundle } from '../bundle/bundle.ts';
import type { JsonObject } from '../bundle/json.ts';
import { readJsonPart } from '../manifest/locate-part.ts';
import type { PluginHead } from '../manifest/read-manifest.ts';

const INVALID = 'plugin-hooks-invalid';

/** A plugin's hooks as one object, in the shape of its dialect's `hooks.json`. */
export function readHooks(bundle: Bundle, head: PluginHead): JsonObject | undefined {
  const files = readJsonPart(bundle, head, 'hooks', INVALID);
  if (files.length === 0) return undefined;
  // Antigravity's hooks are keyed by names that the author picks, so there is no shape to check.
  if (head.dialect === 'antigravity')
    return Object.fromEntries(files.flatMap(({ content }) => Object.entries(content)));

  const events = new Map<string, unknown[][]>();
  const fields: [string, unknown][] = [];
  for (const { path, content } of files) {
    const { hooks, ...others } = 'hooks' in content ? content : wrapEvents(content);
    for (const field of Object.entries(others)) fields.push(field);
    for (const [event, groups] of readEvents(bundle, hooks, path)) {
      events.getOrInsert(event, []).push(groups);
    }
  }
  if (events.size === 0) return undefined;
  const hooks = Object.fromEntries([...events].map(([event, lists]) => [event, lists.flat()]));
  return { ...Object.fromEntries(fields), hooks };
}

/** Inline hooks are usually the events alone. */
function wrapEvents({ $schema: _, description, ...hooks }: JsonObject): JsonObject {
  return description === undefined ? { hooks } : { description, hooks };
}

function readEvents(bundle: Bundle, hooks: unknown, path: string): [string, unknown[]][] {
  const fault = { code: INVALID, path, hint: 'Write { "hooks": { "Event": [{ "hooks": [{ "type": … }] }] } }.' };
  if (!isRecord(hooks)) {
    bundle.error({ ...fault, message: '"hooks" must be an object of events.' });
    return [];
  }
  return Object.entries(hooks).filter((entry): entry is [string, unknown[]] => {
    const [event, groups] = entry;
    if (Array.isArray(groups) && groups.every(isRecord)) return true;
    bundle.error({ ...fault, message: `The hooks of ${quote(event)} are left out: expected a list of objects.` });
    return false;
  });
}
