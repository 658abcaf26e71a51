/** One figure of Skillbelt's, beside a peer's or a baseline's from the same run. */
export interface Row {
  /** What was measured, and on what input: `Grep, 30,000 files`. */
  case: string;
  door: 'library' | 'tool' | 'command' | 'MCP';
  unit: 'ms' | 'KB' | 'MB' | 'tokens' | 'steps' | 'share';
  ours: number;
  beside?: { name: string; value: number };
  /** The most that `ours / beside.value` may be or, with nothing beside it, the most that `ours` may be. */
  atMost?: number;
}

/** What a suite runs on. */
export interface SuiteContext {
  /** A folder of real skills, `<name>/SKILL.md`. */
  catalog: string;
  /** A folder of `*.jsonl` files of `{ query, relevant }` over that catalog. */
  queries?: string;
  /** A checkout of anthropics/skills. */
  repository?: string;
  /** A folder for generated inputs. It outlives the run, so that the next one can reuse them. */
  scratch: string;
  /** Leave out the cases that take minutes. */
  quick: boolean;
}

/** The default export of each file in `suites/`. */
export type Suite = (context: SuiteContext) => AsyncIterable<Row>;
