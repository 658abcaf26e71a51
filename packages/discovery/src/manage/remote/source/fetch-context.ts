import type { WorkspaceOptions } from '../../install/skills-root.ts';

/** What every command that fetches takes. */
export interface FetchOptions extends WorkspaceOptions {
  /**
   * Hears one line for each step, and git's own progress. `transient` marks a line that the next one replaces. None by
   * default.
   */
  onProgress?: ((message: string, transient: boolean) => void) | undefined;
  /** Stops a fetch or a download. */
  signal?: AbortSignal | undefined;
}

/** The same, with the folders resolved. */
export interface FetchContext extends FetchOptions {
  workspace: string;
  cache: string;
}
