/** A digest in the form `sha256:<hex>`. */
export function sha256(data: string | Uint8Array): string {
  // Loaded on first use, since importing it would slow the start of everything that only reads skills.
  return `sha256:${process.getBuiltinModule('node:crypto').createHash('sha256').update(data).digest('hex')}`;
}
