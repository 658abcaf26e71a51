import type { Command } from 'commander';

/** What a file of `commands/` exports. */
interface CommandModule {
  /** Gives the command its arguments, its flags and its action. */
  define(command: Command): void;
}

/** A command: the words that start it, its line in `--help`, and its file, which loads only if the command is named. */
export type ListedCommand = [name: string, summary: string, load: () => Promise<CommandModule>];

/** The line in `--help` of a word that only leads to further commands, as `index` does to `index build`. */
export const PARENT_SUMMARIES: Record<string, string> = {
  index: 'build and test the index of a large catalog',
  plugins: 'list and check plugin bundles',
};

/** Every command, under its heading in `--help`. */
// biome-ignore format: one line for each command
export const COMMANDS: Record<string, ListedCommand[]> = {
  'Look at skills:': [
    ['list', 'list the skills that load', () => import('./commands/list.ts')],
    ['show', "print a skill's fields, instructions and resources", () => import('./commands/show.ts')],
    ['validate', 'check skills, and exit with 1 on errors', () => import('./commands/validate.ts')],
    ['prompt', 'print the <available_skills> block for a system prompt', () => import('./commands/prompt.ts')],
    ['explain', 'say why a skill is loaded, shadowed or hidden, or why a path is denied', () => import('./commands/explain.ts')],
    ['config', 'print what the configuration files say', () => import('./commands/config.ts')],
  ],
  'Write skills:': [
    ['new', 'create a skill, with a trigger file to fill in', () => import('./commands/new.ts')],
    ['test', 'check which requests trigger a skill, and exit with 1 on a failure', () => import('./commands/test.ts')],
    ['pack', 'write a skill to a .skill file, without its tests or secrets', () => import('./commands/pack.ts')],
  ],
  'Run skills:': [
    ['run', 'give an agent one task', () => import('./commands/run.ts')],
    ['chat', 'talk with an agent', () => import('./commands/chat.ts')],
    ['mcp', 'serve the skills and tools to an MCP client over stdio', () => import('./commands/mcp.ts')],
    ['doctor', 'check the sandbox, git and what the skills need on this machine', () => import('./commands/doctor.ts')],
  ],
  'Search large catalogs:': [
    ['find', 'show the skills that fit a request', () => import('./commands/find.ts')],
    ['index build', 'embed the skills that changed, and write the index', () => import('./commands/index-build.ts')],
    ['index eval', 'print Hit@1, Recall@10 and the misses for labelled requests', () => import('./commands/index-eval.ts')],
  ],
  'Install and migrate:': [
    ['add', 'get skills or plugins from a repository, a site, an archive or a folder, and pin them', () => import('./commands/add.ts')],
    ['review', 'show what the skills of a source hold and ask for, and install nothing', () => import('./commands/review.ts')],
    ['install', 'restore what skills-lock.json pins, or copy one local skill', () => import('./commands/install.ts')],
    ['update', 'show and apply what has changed in the sources of pinned skills', () => import('./commands/update.ts')],
    ['remove', 'delete an installed skill that is unchanged', () => import('./commands/remove.ts')],
    ['verify', 'report changes to installed skills, and exit with 1 on any', () => import('./commands/verify.ts')],
    ['audit', "report instructions, skills, .aiignore and other tools' files, and exit with 1 on errors", () => import('./commands/audit.ts')],
    ['migrate', "show how other tools' files would be copied to AGENTS.md and .agents/skills", () => import('./commands/migrate.ts')],
  ],
  'Plugins:': [
    ['plugins list', 'list the plugins that load, and what each holds', () => import('./commands/plugins-list.ts')],
    ['plugins validate', 'check plugins, and exit with 1 on errors', () => import('./commands/plugins-validate.ts')],
  ],
};
