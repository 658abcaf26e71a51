import { type Stats, statfsSync } from 'node:fs';

/** Linux's type numbers for ext2 to ext4, XFS, Btrfs, tmpfs, overlayfs, F2FS and ZFS. */
const LOCAL_FILE_SYSTEMS = new Set([0xef53, 0x58465342, 0x9123683e, 0x01021994, 0x794c7630, 0xf2f52010, 0x2fc12fc1]);

/** Whether every change below a path updates a `ctime` by this machine's clock. Network and FUSE mounts may not. */
export function keepsChangeTimes(path: string): boolean {
  return process.platform === 'linux' && LOCAL_FILE_SYSTEMS.has(statfsSync(path).type);
}

/**
 * Returns a value that any later change to the file will alter. It uses `ctime`, which a program cannot set as it can
 * `mtime`. Just after a change it returns `undefined`, because a second change within the same clock tick would have
 * the same stamp.
 */
export function changeStamp({ ino, ctimeMs }: Stats): string | undefined {
  const tick = ctimeMs % 1000 === 0 ? 2000 : 50;
  return Date.now() - ctimeMs > tick ? `${ino}:${ctimeMs}` : undefined;
}
