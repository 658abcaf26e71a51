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
  /** What sort of thing `value` is, such as a script or a host. */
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
  /** Whether it is a skill or a plugin. */
  kind: 'skill' | 'plugin';
  /** The name under which it would be installed. */
  name: string;
  /** The source that it comes from. */
  source: string;
  /** The commit that was read. Absent if the source is not a git repository. */
  commit?: string | undefined;
  /** The hash of its files, as `skills-lock.json` would record it. */
  computedHash: string;
  /** How many files `add` would copy. */
  fileCount: number;
  /** The total size of those files. */
  bytes: number;
  /** What the files hold, name and ask for. */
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
