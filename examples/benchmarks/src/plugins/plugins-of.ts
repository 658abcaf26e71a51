import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { catalogOf, generated } from '../inputs.ts';
import type { SuiteContext } from '../suite.ts';

const SKILLS_PER_PLUGIN = 10;
const SCHEMAS = 'https://agent-plugins.org/schemas/1.0.0';

const mcpServers = { notes: { type: 'stdio', command: 'node', args: ['${PLUGIN_ROOT}/server.js'] } };
const hooks = { hooks: { Stop: [{ hooks: [{ type: 'command', command: 'echo done' }] }] } };
const agent = '---\nname: reviewer\ndescription: Reviews a change.\ntools: Read, Grep\n---\nReview the change.\n';

/** For each dialect, the files of a plugin besides its skills. */
const DIALECTS: ((name: string) => Record<string, object | string>)[] = [
  (name) => ({
    'plugin.json': { $schema: `${SCHEMAS}/plugin.schema.json`, name },
    'mcp.json': { $schema: `${SCHEMAS}/mcp.schema.json`, mcpServers },
  }),
  (name) => ({
    '.codex-plugin/plugin.json': { name, skills: './skills/', mcpServers: './.mcp.json' },
    '.mcp.json': { mcpServers },
  }),
  (name) => ({
    '.claude-plugin/plugin.json': { name },
    '.mcp.json': mcpServers,
    'hooks/hooks.json': hooks,
    'agents/reviewer.md': agent,
  }),
  (name) => ({
    'plugin.json': { name },
    'mcp_config.json': { mcpServers },
    'hooks.json': hooks,
    'rules/style.md': '---\ntrigger: glob\nglobs: "*.ts"\n---\nPrefer named exports.\n',
  }),
];

/** A folder of plugins, in the four dialects by turns, that share `count` real skills, ten to each. */
export function pluginsOf(context: SuiteContext, count: number): string {
  const catalog = catalogOf(context, count);
  return generated(context, `plugins-${count}`, (folder) => {
    const place = (...segments: string[]): string => {
      const path = join(folder, ...segments);
      mkdirSync(dirname(path), { recursive: true });
      return path;
    };
    const skills = readdirSync(catalog);
    for (let index = 0; skills.length > 0; index++) {
      const name = `plugin-${index}`;
      for (const [file, content] of Object.entries(DIALECTS[index % DIALECTS.length]?.(name) ?? {})) {
        writeFileSync(place(name, file), typeof content === 'string' ? content : JSON.stringify(content));
      }
      for (const skill of skills.splice(0, SKILLS_PER_PLUGIN)) {
        copyFileSync(join(catalog, skill, 'SKILL.md'), place(name, 'skills', skill, 'SKILL.md'));
      }
    }
  });
}
