import { posix } from 'node:path';
import { isRecord } from '@skillbelt/skill-format/internal';
import { parseJsonObject } from '../../scan/parse-json-object.ts';
import type { Report } from './review-fact.ts';
import { reportShellFacts } from './shell-facts.ts';

const SERVERS_FILE = /^\.?mcp([_.-]\w+)?\.json$/;
const MAX_DEPTH = 16;

/** Reports the hooks and MCP servers in a JSON file, whatever its name: a manifest can point to any file. */
export function reportJsonFacts(text: string, path: string, report: Report): void {
  const name = posix.basename(path);
  const [holdsServers, holdsHooks] = [SERVERS_FILE.test(name), name === 'hooks.json'];
  if (!holdsServers && !holdsHooks && !/"(hooks|mcpServers)"|\\u00/.test(text)) return;
  const data = parseJsonObject(text);
  if (!data)
    report(holdsHooks || text.includes('"hooks"') ? 'hook' : 'mcp-server', '(not plain JSON: read the file)', 0);
  else if (holdsServers && !data.mcpServers) reportSettings({ mcpServers: data }, text, report);
  else reportSettings(holdsHooks && !data.hooks ? { hooks: data } : data, text, report);
}

/** Reports the `hooks` and `mcpServers` of a manifest or of front matter. `text` is where they are written. */
export function reportSettings({ hooks, mcpServers }: Record<string, unknown>, text: string, report: Report): void {
  const offsetOf = (value: string, fallback: string): number =>
    [JSON.stringify(value).slice(0, 100), value.slice(0, 100), fallback]
      .map((each) => text.indexOf(each))
      .find((at) => at >= 0) ?? 0;
  const reportCommand = (command: string, offset: number): void =>
    reportShellFacts(command, 0, (kind, value) => report(kind, value, offset));

  for (const [event, handlers] of entriesOf(hooks)) {
    for (const [field, action] of actionsIn(handlers, 0)) {
      const offset = offsetOf(action, event);
      report('hook', `${event}: ${action}`, offset);
      if (field === 'command') reportCommand(action, offset);
    }
  }
  for (const [name, server] of entriesOf(mcpServers)) {
    const { command, args = [], url, serverUrl, env, headers } = isRecord(server) ? server : {};
    const offset = offsetOf(name, 'mcpServers');
    const target = command ? [command, args].flat().map(spell).join(' ') : spell(url ?? serverUrl ?? server);
    report('mcp-server', `${name}: ${target}`, offset);
    if (command) reportCommand(target, offset);
    for (const { 1: variable = '' } of JSON.stringify([url, env, headers]).matchAll(/\$\{(\w+)/g)) {
      report('variable', variable, offsetOf(`\${${variable}`, name));
    }
  }
}

/** The fields of an object, or of each object in a list. A path names a file, which is read in its own right. */
function entriesOf(value: unknown): [string, unknown][] {
  return [value].flat().flatMap((each) => (isRecord(each) ? Object.entries(each) : []));
}

/** What the handlers of an event run, call or ask, however a host nests them. */
function actionsIn(value: unknown, depth: number): [field: string, action: string][] {
  if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) return [];
  return Object.entries(value).flatMap(([field, inner]): [string, string][] =>
    typeof inner === 'string' && /^(command|url|prompt)$/.test(field) ? [[field, inner]] : actionsIn(inner, depth + 1),
  );
}

function spell(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}
