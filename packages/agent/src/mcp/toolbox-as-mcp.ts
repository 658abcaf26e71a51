import { type McpTool, toMcpTools } from '@skillbelt/sandbox-tools/mcp';
import { SharedState } from '../catalog/shared-state.ts';
import { resolveOptions } from '../config/resolve-options.ts';
import type { SkillsToolboxOptions } from '../config/toolbox-options.ts';
import { TOOLBOX_OPTIONS } from '../config/toolbox-options.ts';
import { openConversation } from '../loop/open-conversation.ts';
import { LiveCatalog } from './live-catalog.ts';
import { servedTools } from './served-tools.ts';

/** The tools of one MCP session, as descriptor and handler pairs. `@skillbelt/agent/mcp` has the whole server. */
export function skillsToolboxAsMcp(options: SkillsToolboxOptions = {}): McpTool[] {
  const resolved = resolveOptions('skillsToolboxAsMcp', options, TOOLBOX_OPTIONS);
  const catalog = new LiveCatalog(new SharedState(resolved, { turnless: true }), console.warn);
  return toMcpTools(servedTools(openConversation(catalog.shared), catalog));
}
