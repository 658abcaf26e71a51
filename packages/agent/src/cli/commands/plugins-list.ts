import { type AgentPlugin, validatePluginCatalog } from '@skillbelt/plugins';
import type { Command } from 'commander';
import { type PluginFlags, pluginOptions, withPluginFlags } from '../plugin-flags.ts';
import { shortPath, tally } from '../print-diagnostics.ts';
import { counted, note, oneLine, print, printJson } from '../terminal.ts';

export function define(command: Command): void {
  withPluginFlags(command).action(listPlugins);
}

function listPlugins(path: string | undefined, flags: PluginFlags): void {
  const { valid, plugins, sources, diagnostics } = validatePluginCatalog(pluginOptions(path, flags));
  if (flags.json) {
    printJson({ plugins: plugins.map(summarize), sources, diagnostics });
    return;
  }
  for (const plugin of plugins.map(summarize)) {
    const { name, version, dialect, directory, description } = plugin;
    print(oneLine(`${name} ${version ?? ''} (${dialect}) ${shortPath(directory)}`), 'bold');
    if (description) print(`  ${oneLine(description, (process.stdout.columns || 120) - 2)}`);
    print(`  ${contents(plugin)}`, 'dim');
  }
  const elsewhere = diagnostics.filter(({ code }) => code === 'plugin-not-fetched').length;
  if (elsewhere > 0) {
    note(`The marketplace also lists ${counted(elsewhere, 'plugin')} kept elsewhere. Get one with: skillbelt add`);
  }
  if (!valid) note(`${tally(diagnostics)}. See what is left out with: skillbelt plugins validate`, 'yellow');
  else if (plugins.length + elsewhere === 0)
    note('No plugins found. Put one in .agents/plugins/NAME, or name its folder.');
}

type Summary = Pick<AgentPlugin, 'name' | 'version' | 'description' | 'dialect' | 'directory'> &
  Record<'skills' | 'rules' | 'agents' | 'commands' | 'mcpServers', string[]> & { hooks: boolean };

/** The names of a plugin's parts. A server's settings stay out, since they may hold a key. */
function summarize(plugin: AgentPlugin): Summary {
  const { name, version, description, dialect, directory } = plugin;
  const names = (parts: { name: string }[]): string[] => parts.map((part) => part.name);
  return {
    name,
    version,
    description,
    dialect,
    directory,
    skills: names(plugin.skills),
    rules: names(plugin.rules),
    agents: names(plugin.agents),
    commands: names(plugin.commands),
    mcpServers: Object.keys(plugin.mcpConfig?.mcpServers ?? {}),
    hooks: plugin.hooks !== undefined,
  };
}

function contents({ skills, rules, agents, commands, mcpServers, hooks }: Summary): string {
  const parts = Object.entries({
    skill: skills,
    rule: rules,
    agent: agents,
    command: commands,
    'MCP server': mcpServers,
  })
    .filter(([, names]) => names.length > 0)
    .map(([noun, names]) => counted(names.length, noun));
  return [...parts, ...(hooks ? ['hooks'] : [])].join(', ') || 'no parts';
}
