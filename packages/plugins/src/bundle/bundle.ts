import { readdirSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { SourceOptions } from '@skillbelt/discovery';
import { readTextFile, unreadable } from '@skillbelt/discovery/internal';
import { isInside, isMissing, lstatIfExists, realPath } from '@skillbelt/policy/internal/paths';
import type { Diagnostic } from '@skillbelt/skill-format';
import { encodingFault } from '@skillbelt/skill-format/internal';
import type { PluginOptions } from '../options.ts';

export type Kind = 'file' | 'folder';
type Finding = Omit<Diagnostic, 'severity'>;

/** What a marketplace says of one of its plugins. */
export interface Listing {
  /** The path of the `marketplace.json`. */
  path: string;
  /** The entry's fields, which add to the plugin's manifest or stand in for it. */
  definition: Record<string, unknown>;
  /** The entry lists all of the plugin's skills, so the rest of `skills/` belongs to other plugins. */
  listsAllSkills: boolean;
}

/** The first name of a path that has only plain names. */
const PLAIN_START = /^\.?\w[\w.-]*(?=(?:\/\w[\w.-]*)*$)/;

/** Reads one plugin's folder. It finds the plugin's files, refuses any outside the folder, and collects the findings. */
export class Bundle {
  /** The folder as it was reached. */
  readonly path: string;
  /** Its real path. */
  readonly root: string;
  readonly options: PluginOptions;
  /** Absent for a plugin that was not found through a marketplace. */
  readonly listing: Listing | undefined;
  readonly diagnostics: Diagnostic[] = [];
  /** The names in the folder, in lower case, because some file systems ignore case. */
  #names: Set<string> | undefined;

  constructor({ path, real }: { path: string; real: string }, options: PluginOptions, listing?: Listing) {
    this.path = path;
    this.root = real;
    this.options = options;
    this.listing = listing;
  }

  /** Whether anything is at `relativePath`. A broken link counts, as does a place that cannot be seen: `locate` reports them. */
  has(relativePath: string): boolean {
    try {
      // Most of the places that are asked about do not exist, and one listing says so for all of them.
      this.#names ??= new Set(readdirSync(this.root).map((name) => name.toLowerCase()));
      const first = PLAIN_START.exec(relativePath)?.[0];
      if (first && !this.#names.has(first.toLowerCase())) return false;
      return lstatIfExists(resolve(this.root, relativePath)) !== undefined;
    } catch (error) {
      return !isMissing(error);
    }
  }

  /** The real path of `relativePath`, or undefined after an error: it lies outside the plugin, or is not of the `kind`. */
  locate(relativePath: string, kind?: Kind): string | undefined {
    const path = resolve(this.root, relativePath);
    return this.#attempt(path, () => {
      const real = realPath(path);
      if (!isInside(this.root, real)) {
        const hint = 'Copy its target into the plugin.';
        return this.error({
          code: 'plugin-path-outside',
          path,
          message: 'It links to a place outside the plugin.',
          hint,
        });
      }
      if (this.options.symlinks === 'reject' && real !== path) {
        return this.error({ code: 'link-refused', path, message: 'It is reached by a link, and links are rejected.' });
      }
      const isFolder = statSync(real).isDirectory();
      if (kind === undefined || isFolder === (kind === 'folder')) return real;
      return this.error({ code: 'path-unreadable', path, message: `It must be a ${kind}.` });
    });
  }

  /** The options under which discovery searches just these real paths, and follows no link out of the plugin. */
  searchOptions(paths: string[]): SourceOptions {
    return {
      ...this.options,
      sourceMode: 'replace',
      directories: paths.map((path) => ({ path, pluginRoot: this.root })),
    };
  }

  /** The text of a file that `locate` or a search returned, or undefined after an error. */
  readText(path: string): string | undefined {
    const text = this.#attempt(path, () => readTextFile(path));
    const code = 'encoding-invalid';
    // A prompt may well mention terminal colour codes, so only NUL bytes count as a fault here.
    const fault = text?.includes('\0') && encodingFault(text);
    if (fault) return this.error({ code, path, ...fault });
    if (text?.includes('\ufffd')) {
      this.warn({
        code,
        path,
        message: 'The file holds characters that were lost in decoding.',
        hint: 'Save the file as UTF-8.',
      });
    }
    return text;
  }

  /** Reports a part that is left out. It returns undefined, which a reader returns in that part's place. */
  error(finding: Finding): undefined {
    this.diagnostics.push({ severity: 'error', ...finding });
  }

  warn(finding: Finding): void {
    this.diagnostics.push({ severity: 'warning', ...finding });
  }

  inform(finding: Finding): undefined {
    this.diagnostics.push({ severity: 'info', ...finding });
  }

  /** Reports a form that is clear but not standard, and returns whether it may load, which in strict mode it may not. */
  tolerates(finding: Finding): boolean {
    this.diagnostics.push({ severity: this.options.strict ? 'error' : 'warning', ...finding });
    return !this.options.strict;
  }

  /**
   * Adds a search's findings to the plugin's. Those about `.aiignore` itself are dropped, since every search repeats
   * them.
   */
  adopt(diagnostics: readonly Diagnostic[]): void {
    const repeated = new Set(this.options.aiIgnorePolicy?.diagnostics);
    for (const diagnostic of diagnostics) if (!repeated.has(diagnostic)) this.diagnostics.push(diagnostic);
  }

  /** What `read` returns, or undefined after reporting why `path` cannot be read. */
  #attempt<Value>(path: string, read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      this.diagnostics.push(unreadable(path, error));
      return undefined;
    }
  }
}
