import { matchesWildcards } from '../patterns/wildcards.ts';

/** What other agents call our tools. Letter case, `_` and `-` do not count, so `web_fetch` needs no entry. */
const OTHER_NAMES: Record<string, string[]> = {
  Read: ['read_file', 'read_many_files', 'view', 'view_file'],
  Write: ['write_file', 'write_to_file', 'create_file', 'create'],
  Edit: ['edit_file', 'MultiEdit', 'replace', 'str_replace', 'replace_in_file', 'apply_patch'],
  Glob: ['find', 'find_files', 'file_search'],
  Grep: ['grep_search', 'search_file_content', 'search_files'],
  ListDirectory: ['ls', 'list', 'list_dir', 'list_files'],
  Bash: ['shell', 'exec', 'exec_command', 'execute_command', 'run_command', 'run_shell_command', 'run_terminal_cmd'],
  WebFetch: ['fetch', 'fetch_url'],
  WebSearch: ['google_web_search', 'search_web'],
  TodoWrite: ['write_todos', 'update_plan'],
  AskUserQuestion: ['ask_user', 'ask_followup_question'],
  Task: ['Agent'],
  Skill: ['activate_skill'],
};

const fold = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');

const OUR_NAMES = new Map(
  Object.entries(OTHER_NAMES).flatMap(([ours, others]) => [ours, ...others].map((name) => [fold(name), ours])),
);

/** Translates another agent's name for a tool into ours. An unknown name is returned unchanged. */
export function canonicalToolName(name: string): string {
  return OUR_NAMES.get(fold(name)) ?? name;
}

/**
 * Whether the name in a rule covers a tool. Only the rule's name is translated, so that a rule for `Bash` does not
 * open a host's own tool that happens to be called `exec`.
 */
export function namesTool(name: string, tool: string): boolean {
  const isMcpServer = name.startsWith('mcp__') && name.split('__').length === 2;
  return (
    canonicalToolName(name) === tool || matchesWildcards(name, tool) || (isMcpServer && tool.startsWith(`${name}__`))
  );
}
