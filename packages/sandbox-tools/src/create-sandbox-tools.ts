import { readTool } from './files/read.ts';
import type { AccessOptions } from './jail/options.ts';
import type { Tool } from './tool.ts';

/** Which tools to make, and what they may reach. */
export interface SandboxToolsOptions extends AccessOptions {
  /** `false` leaves out `Read`. */
  read?: boolean | undefined;
}

/** A jailed tool set for one conversation. Without further options it can look at the workspace and change nothing. */
export function createSandboxTools(options: SandboxToolsOptions): Tool[] {
  const access = { ...options, readHistory: new Map() };
  const tools: Tool[] = [];
  if (options.read !== false) tools.push(readTool(access));
  return tools;
}
