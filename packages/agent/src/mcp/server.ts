import type { McpServer } from '@modelcontextprotocol/server';
import { kind } from '@skillbelt/sandbox-tools/internal';
import { SharedState } from '../catalog/shared-state.ts';
import { resolveOptions } from '../config/resolve-options.ts';
import type { SkillsToolboxOptions } from '../config/toolbox-options.ts';
import { TOOLBOX_OPTIONS } from '../config/toolbox-options.ts';
import { serverFactory } from './server-factory.ts';

/** A toolbox's options, and where to report a skill that the skills extension cannot carry. */
export interface SkillsMcpOptions extends SkillsToolboxOptions {
  /** Hears of a skill that cannot be served, or a catalog that cannot be read again. By default, `console.warn`. */
  onWarning?: (message: string) => void;
}

/**
 * Loads the skills once, and returns the factory that the MCP SDK's `serveStdio` takes. Each server that it makes is one
 * conversation, and serves the tools and the skills extension.
 */
export function skillsMcpServer(options: SkillsMcpOptions = {}): () => McpServer {
  const resolved = resolveOptions('skillsMcpServer', options, { ...TOOLBOX_OPTIONS, onWarning: kind.callback });
  return serverFactory(new SharedState(resolved, { turnless: true }), options.onWarning ?? console.warn);
}
