import type { SandboxRequest } from '../sandbox.ts';

/** A folder of the sandbox's own, whatever the roots are. */
export const PRIVATE = '/dev/skillbelt';

/** Where a command finds the folder through which it talks to the host. */
export const MAILBOX = `${PRIVATE}/mailbox`;

/** A private, writable view of a root. What is written there lands in `upper`. */
export interface Overlay {
  /** Folders that are laid over the root, the lowest first. */
  layers: string[];
  upper: string;
  work: string;
}

/** A request, and what only mounts can add to it. With an empty command, the sandbox reads one from its input. Each map's keys are paths in the sandbox. */
export interface BubblewrapRequest extends SandboxRequest {
  /** Where the scratch area's home folder is shown. */
  home: string;
  /** Folders above these paths cannot be renamed. */
  pinned?: readonly string[];
  /** Files with this content, which cannot be changed. */
  files?: ReadonlyMap<string, string>;
  /** Real paths to show under other ones. */
  binds?: ReadonlyMap<string, { source: string; access: 'read' | 'write' }>;
  overlays?: ReadonlyMap<string, Overlay>;
}
