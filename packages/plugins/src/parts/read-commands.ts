import { validateSkillDefinition } from '@skillbelt/skill-format';
import type { AgentPlugin, PluginCommand } from '../agent-plugin.ts';
import type { Bundle } from '../bundle/bundle.ts';
import type { PluginHead } from '../manifest/read-manifest.ts';
import { readMarkdownPart, withFoldersFilledIn } from './read-markdown-part.ts';

/** Other dialects' names for the folders that a skill knows by Claude Code's names. */
const FOLDER_ALIAS = /\$\{(?:PLUGIN_(ROOT|DATA)|pluginDir)\}/g;
const MAX_SUMMARY_LENGTH = 200;

/** A plugin's commands, as data and as the skills through which an agent runs them. */
export function readCommands(
  bundle: Bundle,
  head: PluginHead,
  skills: AgentPlugin['skills'],
): Pick<AgentPlugin, 'commands' | 'commandSkills'> {
  const files = readMarkdownPart(bundle, head, 'commands');
  // As in Claude Code, a skill takes the place of a command of the same name.
  const taken = new Set(skills.map(({ name }) => name));
  return {
    commands: files.map((file) => withFoldersFilledIn(file, bundle, head)),
    commandSkills: files.filter(({ name }) => !taken.has(name)).flatMap((file) => asSkill(bundle, file) ?? []),
  };
}

/** Only errors are reported, since the Agent Skills specification does not cover commands. */
function asSkill(bundle: Bundle, command: PluginCommand): AgentPlugin['commandSkills'][number] | undefined {
  const { name, path, content, frontmatter } = command;
  const description = command.description?.trim();
  const { skill, diagnostics } = validateSkillDefinition(
    {
      name: name.replaceAll('/', ':'),
      description: description || firstLine(content) || name,
      content: content.replace(FOLDER_ALIAS, (_, folder = 'ROOT') => `\${CLAUDE_PLUGIN_${folder}}`),
      // A command takes `$1` without declaring it, which a skill does not.
      frontmatter: { 'argument-hint': '', ...frontmatter },
    },
    { path },
  );
  bundle.adopt(diagnostics.filter(({ severity }) => severity === 'error'));
  // Without a description, the model could not tell when the command applies.
  return skill ? { ...skill, path, modelInvocable: skill.modelInvocable && Boolean(description) } : undefined;
}

function firstLine(markdown: string): string | undefined {
  return /[^\s#].*/.exec(markdown)?.[0].slice(0, MAX_SUMMARY_LENGTH).toWellFormed();
}
