import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { HierarchicalNSW } from 'hnswlib-node';
import { isSoundGraph, LINKS } from './graph-layout.ts';
import { type VectorRows, vectorAt } from './vectors.ts';

/** An HNSW graph over the rows' vectors. Nodes of removed skills stay in it until it is built anew. */
export interface StoredGraph {
  /** hnswlib's own file, or nothing. */
  bytes: Uint8Array;
  /** Each row's node, counted from 1; 0 for a row that has none. */
  labels: Uint32Array;
}

/** Up to this many skills, comparing every vector costs about as much as embedding the request. */
export const SCAN_LIMIT = 10_000;
const BUILD_BREADTH = 128;
const LEAST_SEARCH_BREADTH = 256;
const MOST_DEAD_NODES = 0.2;

/** hnswlib's class, unless the package is missing or was never compiled. */
export function loadHnsw(): Promise<typeof HierarchicalNSW | undefined> {
  return import('hnswlib-node').then(
    (module) => module.default.HierarchicalNSW,
    () => undefined,
  );
}

/** hnswlib reads and writes only by path. */
function throughFile<Result>(use: (file: string) => Result): Result {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'skillbelt-graph-'));
  return use(join(folder.path, 'graph'));
}

async function openGraph(bytes: Uint8Array, dimensions: number): Promise<HierarchicalNSW | undefined> {
  const Hnsw = isSoundGraph(bytes, dimensions) ? await loadHnsw() : undefined;
  if (!Hnsw) return undefined;
  const graph = new Hnsw('ip', dimensions);
  throughFile((file) => {
    writeFileSync(file, bytes);
    graph.readIndexSync(file);
  });
  return graph;
}

/** The graph with a node for every row, or no graph where hnswlib is not at hand. */
export async function extendGraph(
  stored: StoredGraph,
  vectors: VectorRows,
  signal?: AbortSignal,
): Promise<StoredGraph> {
  const rows = stored.labels.length;
  const Hnsw = await loadHnsw();
  if (!Hnsw) return { bytes: new Uint8Array(), labels: new Uint32Array(rows) };

  let graph = await openGraph(stored.bytes, vectors.dimensions);
  const labels = stored.labels.slice();
  const live = labels.filter((label) => label > 0).length;
  if (graph && live >= graph.getCurrentCount() * (1 - MOST_DEAD_NODES)) {
    graph.resizeIndex(graph.getCurrentCount() + rows - live);
  } else {
    graph = new Hnsw('ip', vectors.dimensions);
    graph.initIndex(rows, LINKS, BUILD_BREADTH);
    labels.fill(0);
  }
  for (let row = 0; row < rows; row++) {
    if (labels[row]) continue;
    const scale = vectors.scales[row] ?? 0;
    const label = graph.getCurrentCount() + 1;
    graph.addPoint(
      Array.from(vectorAt(vectors, row)).map((value) => value * scale),
      label,
    );
    labels[row] = label;
    if (label % 256 === 0) await setImmediate(undefined, { signal });
  }
  const bytes = throughFile((file) => {
    graph.writeIndexSync(file);
    return readFileSync(file);
  });
  return { bytes, labels };
}

/** Finds about the `count` rows nearest to `query`. */
export type NearestRows = (query: Float32Array, count: number) => number[];

/** The search over a stored graph, if there is a sound one and hnswlib is at hand. */
export async function graphSearch(
  { bytes, labels }: StoredGraph,
  dimensions: number,
): Promise<NearestRows | undefined> {
  const graph = await openGraph(bytes, dimensions);
  if (!graph) return undefined;
  const nodes = graph.getCurrentCount();
  // The breadth is not part of the file. A large catalog has crowds of like skills, which a narrow search never leaves.
  graph.setEf(Math.max(LEAST_SEARCH_BREADTH, Math.ceil(nodes / 100)));
  const rows = new Int32Array(nodes + 1).fill(-1);
  for (const [row, label] of labels.entries()) if (label > 0) rows[label] = row;
  return (query, count) =>
    graph
      .searchKnn(Array.from(query), Math.min(count, nodes))
      .neighbors.map((label) => rows[label] ?? -1)
      .filter((row) => row >= 0);
}
