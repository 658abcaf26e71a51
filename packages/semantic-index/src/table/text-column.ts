/** Texts packed end to end, so that opening an index decodes none of them. */
export interface TextColumn {
  bytes: Uint8Array;
  ends: Uint32Array;
}

export function packTexts(texts: string[]): TextColumn {
  const bytes = Buffer.alloc(texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0));
  let end = 0;
  const ends = Uint32Array.from(texts, (text) => {
    end += bytes.write(text, end);
    return end;
  });
  return { bytes, ends };
}

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function textAt({ bytes, ends }: TextColumn, row: number): string {
  return decoder.decode(bytes.subarray(ends[row - 1] ?? 0, ends[row]));
}

/** The row of `text` in a sorted column, or -1. */
export function findText(column: TextColumn, text: string): number {
  for (let low = 0, high = column.ends.length; low < high; ) {
    const middle = (low + high) >>> 1;
    const found = textAt(column, middle);
    if (found === text) return middle;
    if (found < text) low = middle + 1;
    else high = middle;
  }
  return -1;
}

/** Orders by name, in the same way in every locale. */
export function byName(a: { name: string }, b: { name: string }): number {
  return a.name < b.name ? -1 : Number(a.name > b.name);
}
