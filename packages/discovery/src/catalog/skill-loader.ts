import { readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { IgnoreRules } from '@skillbelt/policy/internal/aiignore';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { isMissing, realPath } from '@skillbelt/policy/internal/paths';
import { MAX_FILE_LENGTH, parseSkillHeader } from '@skillbelt/skill-format/internal';
import { finding, unreadable } from '../scan/findings.ts';
import { readTextFile, readWholeFile } from '../scan/read-text-file.ts';
import { isIgnored, mayFollow, type Scope } from '../scan/scope.ts';
import { entryPointMissing, isSkillFileName, SKILL_FILE } from '../scan/skill-file.ts';
import type { SkillSource } from '../scan/source.ts';
import { childOf, follow, type Visitor, type WalkEntry } from '../scan/walk.ts';
import { isNoisyFolder, type SourceEntry, sourceEntry, walkSource } from '../scan/walk-source.ts';
import type { CatalogSkill } from './catalog.ts';
import { applyCodexSwitch, mayHaveCodexFile } from './codex-switch.ts';
import { type FileStart, readHead } from './read-head.ts';

/** Looks at a skill that has loaded, and at the bytes of its file, which it must not keep. */
export type SkillInspector = (skill: CatalogSkill, bytes: Buffer, rules: IgnoreRules) => void;

/** Finds the skills of sources on disk, and hands each one that loads to `add`. */
export class SkillLoader {
  /** The folders directly in a source that have no skill file, in or below them. */
  readonly emptyFolders: string[] = [];
  /** The real paths of the skill files met so far, whether they loaded or not. */
  readonly seen = new Set<string>();
  readonly #scope: Scope;
  readonly #strict: boolean;
  readonly #add: (skill: CatalogSkill) => void;
  readonly #inspect: SkillInspector | undefined;

  constructor(scope: Scope, strict: boolean, add: (skill: CatalogSkill) => void, inspect?: SkillInspector) {
    this.#scope = scope;
    this.#strict = strict;
    this.#add = add;
    this.#inspect = inspect;
  }

  loadSource(source: SkillSource): void {
    const root = sourceEntry(source);
    if (!root) return;
    if (!root.isDirectory) {
      const path = dirname(root.path);
      this.#loadFile({ name: basename(path), path, real: realPath(path), depth: 0 }, root.name, source);
    } else if (source.origin !== 'file') this.#search(root, source);
    else if (!this.#loadFolder(root, source)) this.#scope.diagnostics.push(entryPointMissing(root.path, 'error'));
  }

  #search(root: SourceEntry, source: SkillSource): void {
    let isEmpty = false;
    let rootIsSkill = false;
    const visitor: Visitor = {
      folder: (folder) => {
        const isSkill = this.#loadFolder(folder, source);
        if (folder.depth === 0) rootIsSkill = isSkill;
        else if (folder.depth === 1) {
          isEmpty = !isSkill && !rootIsSkill && !isNoisyFolder(folder.name) && !folder.name.startsWith('.');
          if (isEmpty) this.emptyFolders.push(folder.path);
        } else if (isSkill && isEmpty) {
          this.emptyFolders.pop();
          isEmpty = false;
        }
        // A skill's folder is not searched for more skills, since those would be its templates. A source is always
        // searched.
        return !isSkill || folder.depth === 0;
      },
    };
    walkSource(source, this.#scope, visitor, root);
  }

  /** Returns whether the folder has a skill file. */
  #loadFolder(folder: WalkEntry, source: SkillSource): boolean {
    // One listing shows the skill file, Codex's folder and any ignore file.
    let names: string[];
    try {
      names = readdirSync(folder.real);
    } catch {
      // Such a folder may still be entered. If it has no skill, the walk reports it.
      return this.#loadFile(folder, SKILL_FILE, source);
    }
    const name = names.includes(SKILL_FILE) ? SKILL_FILE : names.find(isSkillFileName);
    if (!name || name === SKILL_FILE) return name !== undefined && this.#loadFile(folder, name, source, names);
    // The specification's validator takes `skill.md` too, but no other spelling.
    const isRefused = this.#strict && name !== 'skill.md';
    const message = `The file is named ${name}, which some hosts do not find.`;
    const { path } = childOf(folder, name);
    const hint = `Rename it to ${SKILL_FILE}.`;
    this.#scope.diagnostics.push(finding(isRefused ? 'error' : 'warning', 'file-name-case', path, message, hint));
    return isRefused || this.#loadFile(folder, name, source, names);
  }

  /** Returns whether the file is there. `names` is the folder's listing, if it has one. */
  #loadFile(folder: WalkEntry, name: string, source: SkillSource, names?: readonly string[]): boolean {
    const scope = this.#scope;
    const file = childOf(folder, name);
    let start: FileStart | undefined;
    let failure: unknown;
    try {
      start = readHead(file.real, this.#inspect !== undefined);
    } catch (error) {
      if (isMissing(error)) return false;
      const rules = {
        diagnostics: scope.diagnostics,
        mayFollow: (link: string, target: string) => mayFollow(link, target, source, scope),
      };
      if (errorCode(error) !== 'ELOOP') failure = error;
      else if (!follow(file, rules)) return true;
    }
    // A linked file lies in another folder.
    const siblings = start && names;
    if (this.seen.has(file.real) || isIgnored({ path: file.path, real: file.real, siblings }, false, scope))
      return true;
    this.seen.add(file.real);
    try {
      if (failure) throw failure;
      this.#parse(folder, file, start, source, names);
    } catch (error) {
      scope.diagnostics.push(unreadable(file.path, error));
    }
    return true;
  }

  #parse(
    folder: WalkEntry,
    file: WalkEntry,
    start: FileStart | undefined,
    source: SkillSource,
    names: readonly string[] | undefined,
  ): void {
    const directoryName = isSkillFileName(file.name) ? folder.name : undefined;
    const options = { directoryName, path: file.real, strict: this.#strict };
    let parsed = start?.head === undefined ? undefined : parseSkillHeader(start.head, options);
    if (!parsed?.header) parsed = parseSkillHeader(readTextFile(file.real), options);

    const { diagnostics } = this.#scope;
    for (const diagnostic of parsed.diagnostics) diagnostics.push(diagnostic);
    if (!parsed.header) return;
    if (mayHaveCodexFile(names) && !applyCodexSwitch(parsed.header, folder.real, diagnostics)) return;
    const skill = parsed.header as CatalogSkill;
    skill.path = file.real;
    // A slice shares the path's memory.
    skill.directory =
      file.real === file.path && folder.real === folder.path ? file.real.slice(0, folder.real.length) : folder.real;
    skill.source = source;
    this.#add(skill);
    this.#inspect?.(skill, start?.bytes ?? readWholeFile(file.real, MAX_FILE_LENGTH), this.#scope.rules);
  }
}
