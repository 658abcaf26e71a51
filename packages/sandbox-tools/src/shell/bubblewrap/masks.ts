import { SkillbeltError } from '@skillbelt/policy';
import { systemProgram } from '../host-programs.ts';
import { outermost } from '../path-sets.ts';
import type { HiddenPath, SandboxRequest } from '../sandbox.ts';
import type { Descriptors } from './descriptors.ts';
import { type Bubblewrap, probe } from './installation.ts';

/** Bubblewrap reads the whole mount table for each mount. Above this many masks, the `mount` program is faster. */
const MAX_MASKS_BY_BUBBLEWRAP = 64;
const MAX_MASKS = 10_000;
const MAX_MASKS_WITHOUT_MOUNT = 1000;

/** A namespace that sees all of the host and may mount. Its own `/sys` holds the masks and their table. */
const MAY_MOUNT = '--die-with-parent --unshare-user --uid 0 --gid 0 --cap-add ALL --dev-bind / / --tmpfs /sys'.split(
  ' ',
);
const MOUNT_THEN_RUN = '"$0" --all --no-mtab --no-canonicalize --fstab /sys/fstab && exec "$@"';

/** How the hidden paths are covered with files and folders that cannot be opened. */
interface Masks {
  /** What runs before bubblewrap, and starts it. */
  launcher: string[];
  /** Bubblewrap's options, after all other mounts. */
  options: string[];
}

let canMount: Promise<boolean> | undefined;

/** Plans the masks of one request. */
export async function maskHidden(
  request: SandboxRequest,
  { program }: Bubblewrap,
  descriptors: Descriptors,
): Promise<Masks> {
  const outer = new Set(outermost(request.hidden.map(({ path }) => path)));
  const hidden = request.hidden.filter(({ path }) => outer.delete(path));
  if (hidden.length <= MAX_MASKS_BY_BUBBLEWRAP) return { launcher: [], options: hidden.flatMap(maskOptions) };

  const untrusted = [request.workspace, ...request.writable];
  const mount = systemProgram('mount', untrusted);
  const privileged = [program, ...MAY_MOUNT];
  canMount ??= probe([...privileged, mount, '--no-mtab', '--no-canonicalize', '--bind', '/sys', '/sys']).then(
    () => true,
    () => false,
  );
  if (hidden.length > ((await canMount) ? MAX_MASKS : MAX_MASKS_WITHOUT_MOUNT)) throw tooManyHidden(hidden);
  if (!(await canMount)) return { launcher: [], options: hidden.flatMap(maskOptions) };

  // A first namespace masks the paths where they lie. The sandbox inherits those mounts, and cannot undo them.
  const table = hidden.map(
    ({ path, isDirectory }) => `/sys/${isDirectory ? 'folder' : 'file'} ${escapeField(path)} none bind\n`,
  );
  const launcher = [
    ...privileged,
    ...['--perms', '000', '--dir', '/sys/folder', '--perms', '000', '--file', descriptors.input(''), '/sys/file'],
    ...['--file', descriptors.input(table.join('')), '/sys/fstab', '--remount-ro', '/sys'],
    ...[systemProgram('sh', untrusted), '-c', MOUNT_THEN_RUN, mount],
  ];
  return { launcher, options: ['--uid', String(process.getuid?.()), '--gid', String(process.getgid?.())] };
}

/** The refusal for more hidden paths than one sandbox can take. It names the line that hides the most. */
export function tooManyHidden(hidden: readonly HiddenPath[]): SkillbeltError {
  const groups = Map.groupBy(hidden, ({ decision }) => `${decision?.pattern} (${decision?.file ?? 'built in'})`);
  const [rule, matches = []] = [...groups].sort((a, b) => b[1].length - a[1].length)[0] ?? [];
  return new SkillbeltError(
    'too-many-hidden-paths',
    `The command was not run: the ignore rules hide ${hidden.length} separate paths, more than the sandbox can mask. The pattern ${rule} matches ${matches.length}. Ask the user to ignore the folders that hold them: an ignored folder counts once.`,
  );
}

/** A device cannot be opened on a mount of bubblewrap's, so reading fails and is not taken for an empty file. */
function maskOptions({ path, isDirectory }: HiddenPath): string[] {
  return isDirectory ? ['--perms', '000', '--tmpfs', path, '--remount-ro', path] : ['--ro-bind', '/dev/null', path];
}

function escapeField(path: string): string {
  return path.replace(/[ \t-\r\\]/g, (character) => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`);
}
