import { createTree, type Tree } from '#testing';
import { createSandboxTools, type SandboxToolsOptions } from './create-sandbox-tools.ts';
import type { ToolResult } from './tool.ts';

/** Calls a tool of one conversation by name. */
export type Call = (name: string, input?: unknown, signal?: AbortSignal) => Promise<ToolResult>;

/** One conversation's tools, with `write`. */
export function conversation(options: SandboxToolsOptions): Call {
  const tools = createSandboxTools({ write: true, ...options });
  return (name, input = {}, signal = undefined) => {
    const tool = tools.find((candidate) => candidate.name === name);
    if (!tool) throw new Error(`No tool is called ${name}.`);
    return tool.execute(input, { signal });
  };
}

/** A workspace that holds `tree`, and a conversation in it. */
export function project(tree: Tree, options: Partial<SandboxToolsOptions> = {}): { workspace: string; call: Call } {
  const workspace = createTree(tree);
  return { workspace, call: conversation({ workspace, ...options }) };
}

/** What an error result with this code looks like, for `toMatchObject`. */
export function refusal(code: string): object {
  return { isError: true, details: { code } };
}
