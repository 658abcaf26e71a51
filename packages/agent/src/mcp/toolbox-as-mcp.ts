import { type McpTool, toMcpTools } from '@skillbelt/sandbox-tools/mcp';
import { Conversation } from '../toolbox/conversation.ts';
import type { SkillsToolboxOptions } from '../toolbox/options.ts';
import { SharedState } from '../toolbox/shared-state.ts';

/** The tools of one MCP session, as descriptor and handler pairs. `@skillbelt/agent/mcp` has the whole server. */
export function skillsToolboxAsMcp(options: SkillsToolboxOptions = {}): McpTool[] {
  return toMcpTools(new Conversation(new SharedState(options, { turnless: true })).tools);
}
