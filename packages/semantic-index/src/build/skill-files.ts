import { statSync } from 'node:fs';
import type { CatalogSkill, SkillCatalog } from '@skillbelt/discovery';
import { readSkillText } from '@skillbelt/discovery/internal';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { attempt, cacheFile, digestOf, writeCacheFile } from '../cache/cache-file.ts';
import { decodeContainer, encodeContainer, readIfExists } from '../table/container.ts';

/** Up to this many skills, reading them all is as quick as a cache. */
export const UNCACHED_SKILLS = 50;
/** Reading this share of a catalog again costs about as much as writing the cache. */
const WORTH_SAVING = 0.01;

/**
 * The text of a skill's file, with LF line endings whatever the checkout has. It is empty if the file has just
 * vanished.
 */
export function textOf(skill: CatalogSkill): string {
  try {
    return readSkillText(skill).replaceAll('\r\n', '\n');
  } catch (error) {
    if (errorCode(error) === 'skill-unreadable') return '';
    throw error;
  }
}

/** Covers the metadata as well as the file, since the file may have changed after the catalog read it. */
function skillDigest({ name, description, whenToUse }: CatalogSkill, textDigest: string): string {
  return digestOf([name, description, whenToUse, textDigest].join('\0'));
}

/**
 * A value that changes whenever the file does. A file written in this tick of the clock could change unnoticed, so it
 * has none.
 */
function stampOf(path: string): string | undefined {
  const stats = attempt(() => statSync(path));
  if (!stats) return undefined;
  const tick = stats.mtimeMs % 1000 === 0 && stats.ctimeMs % 10 === 0 ? 2000 : 20;
  if (Math.abs(Date.now() - stats.ctimeMs) < tick) return undefined;
  return `${path} ${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
}

function readKnown(file: string): Map<string, string> | undefined {
  const bytes = readIfExists(file);
  return bytes && new Map(decodeContainer(bytes, file).meta as [string, string][]);
}

/** Reads the files of a catalog. The user's cache remembers their digests, so that only a changed file is read again. */
export class SkillFiles {
  readonly #cache: string | undefined;
  readonly #known: Map<string, string> | undefined;
  readonly #current: [stamp: string, digest: string][] = [];
  #unsaved = 0;

  constructor(catalog: SkillCatalog, userDirectory?: string) {
    const cache =
      catalog.skills.length > UNCACHED_SKILLS ? cacheFile('digests', catalog.roots, userDirectory) : undefined;
    this.#cache = cache;
    this.#known = cache ? attempt(() => readKnown(cache)) : undefined;
  }

  /** A digest that changes whenever the skill does. */
  digest(skill: CatalogSkill): string {
    const stamp = this.#stampOf(skill);
    return this.#remember(skill, stamp, (stamp && this.#known?.get(stamp)) || digestOf(textOf(skill)));
  }

  /** The skill's file, and the digest of just that text. */
  read(skill: CatalogSkill): { text: string; digest: string } {
    const stamp = this.#stampOf(skill);
    const text = textOf(skill);
    return { text, digest: this.#remember(skill, stamp, digestOf(text)) };
  }

  /** Writes the digests that were seen to the cache, if enough of them are new. */
  save(): void {
    if (!this.#cache || this.#unsaved <= this.#current.length * WORTH_SAVING) return;
    writeCacheFile(this.#cache, encodeContainer(this.#current, {}));
    this.#unsaved = 0;
  }

  #stampOf({ path }: CatalogSkill): string | undefined {
    return this.#cache && path && stampOf(path);
  }

  #remember(skill: CatalogSkill, stamp: string | undefined, textDigest: string): string {
    if (stamp) this.#current.push([stamp, textDigest]);
    if (stamp && !this.#known?.has(stamp)) this.#unsaved++;
    return skillDigest(skill, textDigest);
  }
}
