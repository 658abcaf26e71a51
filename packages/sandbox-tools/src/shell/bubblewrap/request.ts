import type { SandboxRequest } from '../sandbox.ts';

/** The folder in the sandbox that holds Skillbelt's own files. It lies in `/dev`, where no root can collide with it. */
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

/**
 * A request, with the additions that only mounts make possible. The keys of each map are paths in the sandbox. If the
 * command is empty, the sandbox waits for one on its input.
 */
export interface BubblewrapRequest extends SandboxRequest {
  /** Where the scratch area's home folder is shown. */
  home: string;
  /** Folders above these paths cannot be renamed. */
  pinned?: readonly string[];
  /** Read-only files to create in the sandbox, each with its text. */
  files?: ReadonlyMap<string, string>;
  /** Paths of the host to mount at another path. */
  binds?: ReadonlyMap<string, { source: string; access: 'read' | 'write' }>;
  /** Roots to mount through an overlay. */
  overlays?: ReadonlyMap<string, Overlay>;
}

/** A sandbox that has no command yet. */
export type SandboxSetup = Omit<BubblewrapRequest, 'command'>;
