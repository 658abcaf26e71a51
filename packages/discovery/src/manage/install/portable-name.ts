/** Leaves room for a prefix within the 255 bytes that file systems allow. */
const MAX_BYTES = 200;
const PLAIN = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N} ._+()-]*$/u;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/i;

/** Whether `name` is one visible folder or file name that means the same on Linux, macOS and Windows. */
export function isPortableName(name: string): boolean {
  return Buffer.byteLength(name) <= MAX_BYTES && PLAIN.test(name) && !/[. ]$/.test(name) && !WINDOWS_DEVICE.test(name);
}
