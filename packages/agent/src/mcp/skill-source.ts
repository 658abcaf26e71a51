import { isUtf8 } from 'node:buffer';
import { unescape as unescapeUrl } from 'node:querystring';
import { ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import {
  SKILL_LIMITS,
  type Skill as SkillEntry,
  type SkillSource,
  skillEntry,
} from '@modelcontextprotocol/server/ext/skills';
import { type CatalogSkill, listResources, readResource } from '@skillbelt/discovery';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import type { SkillView } from '../catalog/skill-view.ts';
import { servedName, skillFileTexts } from './served-skill.ts';

const MIN_PAGE_SIZE = 100;
/** The official client gives up after this many pages. */
const MAX_PAGES = 64;
const SKILL_FILE = 'SKILL.md';
/** A client drops a stdio message over 10 MiB, and base64 adds a third. */
const MAX_SENT_BYTES = 7 * 1024 * 1024;

/** The catalog for the MCP skills extension. Files are read and hashed only for the page or the skill that is asked for. */
export function skillSource({ enabled }: SkillView, warn: (message: string) => void): SkillSource {
  const byName = new Map<string, CatalogSkill>();
  for (const skill of enabled) {
    const name = servedName(skill.name);
    // A skill whose own name is valid keeps it.
    if (name === skill.name || !byName.has(name)) byName.set(name, skill);
  }
  const pageSize = Math.max(MIN_PAGE_SIZE, Math.ceil(enabled.length / MAX_PAGES));

  const locate = (uri: string): { skill?: CatalogSkill; path: string } => {
    const [, name = '', path = ''] = /^skill:\/\/([^/]+)\/(.+)$/.exec(uri) ?? [];
    return { skill: byName.get(name), path: unescapeUrl(path) };
  };
  const entryOrWarning = (skill: CatalogSkill): Promise<SkillEntry | undefined> =>
    entryOf(skill, byName.get(servedName(skill.name))).catch(
      (error) => void warn(`The skills extension leaves out "${skill.name}": ${errorMessage(error)}`),
    );

  return {
    async list({ cursor = '0' }) {
      if (!/^\d+$/.test(cursor)) throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'Invalid cursor');
      const end = Number(cursor) + pageSize;
      const entries: (SkillEntry | undefined)[] = [];
      for (const skill of enabled.slice(Number(cursor), end)) entries.push(await entryOrWarning(skill));
      return {
        skills: entries.filter((entry) => entry !== undefined),
        nextCursor: end < enabled.length ? String(end) : undefined,
      };
    },
    async get(uri) {
      const { skill, path } = locate(uri);
      return skill && path === SKILL_FILE ? entryOrWarning(skill) : undefined;
    },
    async read(uri) {
      const { skill, path } = locate(uri);
      if (!skill) return undefined;
      if (path === SKILL_FILE) return { text: (await withSkillFile(skill, {})).text, mimeType: 'text/markdown' };
      const resource = (await listResources(skill)).find((candidate) => candidate.path === path);
      if (!resource) return undefined;
      if (resource.size > MAX_SENT_BYTES)
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, `${uri} is too large for one message.`);
      const bytes = await readResource(skill, path, { as: 'bytes' });
      const text = isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : undefined;
      // Escaping can make a text several times as long as its base64.
      return text !== undefined && Buffer.byteLength(JSON.stringify(text)) <= MAX_SENT_BYTES ? { text } : { bytes };
    },
  };
}

/** `holder` is the skill that is served under the name which `skill` would get. */
async function entryOf(skill: CatalogSkill, holder: CatalogSkill | undefined): Promise<SkillEntry> {
  if (!servedName(skill.name)) throw new Error('the extension needs a name with Latin letters or digits');
  if (holder !== skill) throw new Error(`"${holder?.name}" is served under the same name`);
  const resources = await listResources(skill);
  const size = resources.reduce((sum, resource) => sum + resource.size, 0);
  if (resources.length >= SKILL_LIMITS.files || size > SKILL_LIMITS.bytes) {
    throw new Error(`it has more than ${SKILL_LIMITS.files} files or ${SKILL_LIMITS.bytes} bytes`);
  }
  const files = await Promise.all(
    resources.map(async ({ path }) => [path, await readResource(skill, path, { as: 'bytes' })] as const),
  );
  return (await withSkillFile(skill, Object.fromEntries(files))).entry;
}

/** Finds the first version of the skill's `SKILL.md` that the extension accepts, and builds its entry with `files`. */
async function withSkillFile(
  skill: CatalogSkill,
  files: Record<string, Uint8Array>,
): Promise<{ text: string; entry: SkillEntry }> {
  let refusal: unknown;
  for (const text of skillFileTexts(skill)) {
    try {
      const entry = await skillEntry(servedName(skill.name), { ...files, [SKILL_FILE]: text });
      return { text, entry };
    } catch (error) {
      refusal = error;
    }
  }
  throw refusal;
}
