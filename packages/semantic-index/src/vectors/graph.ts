import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { HierarchicalNSW } from 'hnswlib-node';
import { isSoundGraph, LINKS, nodeCount } from './graph-layout.ts';
import { cosineAt, type VectorRows, vectorAt } from './vectors.ts';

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
/** Loading and saving a large graph takes seconds, so this share of the rows may wait outside it. A search compares them all. */
const MOST_WAITING_ROWS = 0.002;

/** How many nodes a search keeps in view. A large catalog has crowds of like skills, which a narrow search never leaves. */
export function searchBreadth(nodes: number): number {
  return Math.max(LEAST_SEARCH_BREADTH, Math.ceil(nodes / 100));
}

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

/** The graph with a node for all but a few rows, or no graph where hnswlib is not at hand. */
export async function extendGraph(
  stored: StoredGraph,
  vectors: VectorRows,
  signal?: AbortSignal,
): Promise<StoredGraph> {
  const rows = stored.labels.length;
  const Hnsw = await loadHnsw();
  if (!Hnsw) return { bytes: new Uint8Array(), labels: new Uint32Array(rows) };

  const labels = stored.labels.slice();
  const live = labels.filter((label) => label > 0).length;
  const isReusable =
    isSoundGraph(stored.bytes, vectors.dimensions) && live >= nodeCount(stored.bytes) * (1 - MOST_DEAD_NODES);
  if (isReusable && rows - live <= rows * MOST_WAITING_ROWS) return stored;

  let graph = isReusable ? await openGraph(stored.bytes, vectors.dimensions) : undefined;
  if (graph) {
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
  vectors: VectorRows,
): Promise<NearestRows | undefined> {
  const graph = await openGraph(bytes, vectors.dimensions);
  if (!graph) return undefined;
  const nodes = graph.getCurrentCount();
  // The breadth is not part of the file.
  graph.setEf(searchBreadth(nodes));
  const rows = new Int32Array(nodes + 1).fill(-1);
  for (const [row, label] of labels.entries()) if (label > 0) rows[label] = row;
  const waiting = [...labels.keys().filter((row) => !labels[row] && vectors.scales[row])];
  return (query, count) => {
    const { neighbors } = graph.searchKnn(Array.from(query), Math.min(count, nodes));
    const found = neighbors.map((label) => rows[label] ?? -1).filter((row) => row >= 0);
    return [...found, ...waiting]
      .map((row) => ({ row, cosine: cosineAt(vectors, row, query) }))
      .sort((a, b) => b.cosine - a.cosine)
      .slice(0, count)
      .map(({ row }) => row);
  };
}
