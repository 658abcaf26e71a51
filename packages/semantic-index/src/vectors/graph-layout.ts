/** Links on each upper level of the graph; the bottom level has twice as many. */
export const LINKS = 16;

// The layout of hnswlib's file: a header, each node's bottom links, vector and label, then each node's upper links.
const HEADER = 96;
const BOTTOM_LINKS = 4 + LINKS * 2 * 4;
const UPPER_LINKS = 4 + LINKS * 4;

/** Whether hnswlib can safely load `bytes`. It trusts every size and link in its file, and crashes on a wrong one. */
export function isSoundGraph(bytes: Uint8Array, dimensions: number): boolean {
  if (bytes.length < HEADER) return false;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => u32(at) + u32(at + 4) * 2 ** 32;
  const nodes = u64(16);
  const nodeSize = BOTTOM_LINKS + dimensions * 4 + 8;
  const expected = {
    0: 0,
    8: nodes,
    24: nodeSize,
    32: nodeSize - 8,
    40: BOTTOM_LINKS,
    56: LINKS,
    64: LINKS * 2,
    72: LINKS,
  };
  if (Object.entries(expected).some(([at, value]) => u64(Number(at)) !== value)) return false;
  if (Math.abs(view.getFloat64(80, true) * Math.log(LINKS) - 1) > 1e-9) return false;

  const starts: number[] = [];
  let end = HEADER + nodes * nodeSize;
  for (; starts.length < nodes && end + 4 <= bytes.length; end += 4 + u32(end)) starts.push(end);
  if (starts.length !== nodes || end !== bytes.length) return false;
  const levels = starts.map((start) => u32(start) / UPPER_LINKS);

  const linksHold = (at: number, level: number): boolean => {
    const count = u32(at);
    if (count > (level === 0 ? LINKS * 2 : LINKS)) return false;
    for (let link = 1; link <= count; link++) if ((levels[u32(at + link * 4)] ?? -1) < level) return false;
    return true;
  };
  const [topLevel, entry] = [u32(48), u32(52)];
  return (
    levels[entry] === topLevel &&
    levels.every((top, node) => {
      if (!Number.isInteger(top) || !linksHold(HEADER + node * nodeSize, 0)) return false;
      for (let level = 1; level <= top; level++) {
        if (!linksHold((starts[node] ?? 0) + 4 + (level - 1) * UPPER_LINKS, level)) return false;
      }
      return true;
    })
  );
}

/** How many nodes a sound graph has. */
export function nodeCount(bytes: Uint8Array): number {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getUint32(16, true);
}
