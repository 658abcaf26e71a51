/** The kinds of fact that a review states, in the order in which it states them. */
export const FACT_KINDS = [
  'allowed-tools',
  'hook',
  'mcp-server',
  'piped-download',
  'invisible-characters',
  'secret',
  'script',
  'binary',
  'program',
  'host',
  'variable',
  'path',
] as const;

/** One thing that a skill or plugin holds, names or asks for, and where. */
export interface ReviewFact {
  kind: (typeof FACT_KINDS)[number];
  /** The tool, host, program or the like. It is the author's text, and may hold control characters. */
  value: string;
  /** The file, relative to the skill's folder. */
  path: string;
  /** Where in the file it first stands, or 1 for a fact about the whole file. */
  line: number;
}

/** The facts about one skill or plugin. */
export interface PackageReview {
  kind: 'skill' | 'plugin';
  name: string;
  source: string;
  commit?: string | undefined;
  computedHash: string;
  fileCount: number;
  bytes: number;
  facts: ReviewFact[];
  /** The entries that `add` does not copy, and that the review has not read. */
  skipped: { path: string; reason: string }[];
}

/** A file to review. */
export interface ReviewedFile {
  path: string;
  bytes: Buffer;
  executable: boolean;
}

/** Records a fact at an offset in the text of the file that is being read. */
export type Report = (kind: ReviewFact['kind'], value: string, offset: number) => void;
