/** The vectors of a catalog, a row for each skill, at one byte a dimension. */
export interface VectorRows {
  dimensions: number;
  values: Int8Array;
  /** What scales each row to length 1. It is 0 for a skill that has no vector. */
  scales: Float32Array;
}

/** The direction of `vector` in bytes. Its length is lost, which no cosine needs. */
export function quantize(vector: Float32Array): Int8Array {
  const largest = vector.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return new Int8Array(vector.map((value) => Math.round((value / largest) * 127)));
}

export function unitScale(vector: Int8Array): number {
  const squares = vector.reduce((sum, value) => sum + value * value, 0);
  return squares > 0 ? 1 / Math.sqrt(squares) : 0;
}

export function vectorAt({ dimensions, values }: VectorRows, row: number): Int8Array {
  return values.subarray(row * dimensions, (row + 1) * dimensions);
}

/** The cosine of a row and the unit vector `query`. */
export function cosineAt({ dimensions, values, scales }: VectorRows, row: number, query: Float32Array): number {
  const start = row * dimensions;
  // Two sums, since each addition to a single one would wait for the one before it.
  let even = 0;
  let odd = 0;
  let at = 0;
  for (; at + 1 < dimensions; at += 2) {
    even += (values[start + at] as number) * (query[at] as number);
    odd += (values[start + at + 1] as number) * (query[at + 1] as number);
  }
  if (at < dimensions) even += (values[start + at] as number) * (query[at] as number);
  return (even + odd) * (scales[row] as number);
}
