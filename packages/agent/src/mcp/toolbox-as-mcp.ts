import { type McpTool, toMcpTools } from '@skillbelt/sandbox-tools/mcp';
import { SharedState } from '../catalog/shared-state.ts';
import type { SkillsToolboxOptions } from '../config/toolbox-options.ts';
import { openConversation } from '../loop/open-conversation.ts';

/** The tools of one MCP session, as descriptor and handler pairs. `@skillbelt/agent/mcp` has the whole server. */
export function skillsToolboxAsMcp(options: SkillsToolboxOptions = {}): McpTool[] {
  return toMcpTools(openConversation(new SharedState(options, { turnless: true })).tools);
}
