import { type McpTool, toMcpTools } from '@skillbelt/sandbox-tools/mcp';
import { Conversation } from '../toolbox/conversation.ts';
import type { SkillsToolboxOptions } from '../toolbox/options.ts';
import { Setup } from '../toolbox/setup.ts';

/** The tools of one MCP session, as descriptor and handler pairs. `@skillbelt/agent/mcp` has the whole server. */
export function skillsToolboxAsMcp(options: SkillsToolboxOptions = {}): McpTool[] {
  return toMcpTools(new Conversation(new Setup(options, { turnless: true })).tools);
}
