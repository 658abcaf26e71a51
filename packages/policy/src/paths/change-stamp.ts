import { type Stats, statfsSync } from 'node:fs';

/** ext2 to ext4, XFS, Btrfs, tmpfs, overlayfs, F2FS and ZFS, as Linux numbers them. */
const LOCAL_FILE_SYSTEMS = new Set([0xef53, 0x58465342, 0x9123683e, 0x01021994, 0x794c7630, 0xf2f52010, 0x2fc12fc1]);

/** Whether every change below a path moves a change time by this machine's clock. Network and FUSE mounts may not. */
export function keepsChangeTimes(path: string): boolean {
  return process.platform === 'linux' && LOCAL_FILE_SYSTEMS.has(statfsSync(path).type);
}

/**
 * A value that differs after any later change, which no program can forge as it can a modification time. There is none
 * just after a change, since another within the same tick of the clock would look the same.
 */
export function changeStamp({ ino, ctimeMs }: Stats): string | undefined {
  const tick = ctimeMs % 1000 === 0 ? 2000 : 50;
  return Date.now() - ctimeMs > tick ? `${ino}:${ctimeMs}` : undefined;
}
