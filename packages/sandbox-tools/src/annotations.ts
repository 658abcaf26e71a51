/** What a tool can do, under MCP's names. Hosts such as Codex ask the user before they call a tool that does not say. */
export interface ToolAnnotations {
  /** It changes nothing outside its own conversation. */
  readOnlyHint: boolean;
  /** It may replace or delete something, and not only add. */
  destructiveHint: boolean;
  /** A second call with the same input has no further effect. */
  idempotentHint: boolean;
  /** It reaches the network, or anything else beyond the workspace. */
  openWorldHint: boolean;
}

const reads = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };
const changes = { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: false };

/** The annotations of each kind of tool. */
export const EFFECTS: Record<'reads' | 'fetches' | 'adds' | 'changes' | 'replaces' | 'anything', ToolAnnotations> = {
  reads,
  fetches: { ...reads, openWorldHint: true },
  adds: { ...changes, destructiveHint: false },
  changes,
  replaces: { ...changes, idempotentHint: true },
  anything: { ...changes, openWorldHint: true },
};
