import { resolve } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import type { Command } from 'commander';
import type { Configuration } from './config-file/configuration.ts';

/** The flags of every command. */
export interface CommonFlags {
  workspace: string;
  json?: boolean;
  /** Only a configuration file sets it. */
  userDirectory?: string;
  /** What the configuration files say. */
  configured: Configuration;
}

/** The flags of a command that reads skills. */
export interface CatalogFlags extends CommonFlags {
  skillsDir?: string[];
  package?: string[];
  plugin?: string[];
  defaultSkills: boolean;
  strict?: boolean;
}

/** The flags of a command that offers tools. */
export interface ToolFlags extends CatalogFlags {
  write?: boolean;
  shell?: boolean;
  sandbox: boolean;
  /** `true` for the bare flag, or the domains. */
  network?: true | string[];
  readable?: string[];
  writable?: string[];
  passEnv?: string[];
  web?: boolean;
  memory?: boolean;
  disable?: string[];
}

/** The flags that choose a chat model. */
export interface ModelFlags {
  model?: string;
  baseUrl?: string;
}

/** The flags of a command that runs an agent. */
export interface AgentFlags extends ToolFlags, ModelFlags {
  maxSteps?: number;
  contextSize?: number;
  mcpServer?: string[];
  mcpEnv?: string[];
  yes?: boolean;
}

/** Resolves a typed path from the current directory, not from the workspace. The library expands `~`. */
export function typedPath(path: string): string {
  return /^~($|[\\/])/.test(path) ? path : resolve(path);
}

/** The parser of a flag that may be given several times. */
export function repeated(parse: (value: string) => string = String): (value: string, earlier?: string[]) => string[] {
  return (value, earlier = []) => [...earlier, parse(value)];
}

/** The parser of `--network DOMAIN`. Commander stores `true` for the bare flag by itself. */
function domains(value: string, earlier?: true | string[]): string[] {
  return [...(Array.isArray(earlier) ? earlier : []), value];
}

/** Commander knows this error by its code. Importing its class would load a second copy beside the executable's own. */
function invalidArgument(advice: string): Error {
  return new SkillbeltError('commander.invalidArgument', advice);
}

/** The parser of a count. */
export function positiveInteger(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw invalidArgument('Give a whole number above 0.');
  return Number(value);
}

/** The parser of a count that may be 0. */
export function wholeNumber(value: string): number {
  return value === '0' ? 0 : positiveInteger(value);
}

/** The parser of a number from 0 to 1. */
export function share(value: string): number {
  if (!/^(0?\.\d+|0|1(\.0+)?)$/.test(value)) throw invalidArgument('Give a number from 0 to 1.');
  return Number(value);
}

export function withCommonFlags(command: Command): Command {
  return command
    .option('-C, --workspace <dir>', 'the project folder', typedPath, '.')
    .option('--config <file>', 'read options from this YAML or JSON file', typedPath)
    .option('--no-config', "read no configuration file, not even the user's own")
    .option('--json', 'print the result as JSON');
}

export function withCatalogFlags(command: Command): Command {
  return withCommonFlags(command)
    .option('--skills-dir <dir>', 'load the skills in this folder first (repeatable)', repeated(typedPath))
    .option('--package <name>', 'load the skills of this npm package (repeatable)', repeated())
    .option(
      '--plugin <path-or-name>',
      'load this plugin, or all in this folder or marketplace (repeatable)',
      repeated(),
    )
    .option('--no-default-skills', 'leave out .agents/skills in the workspace and the home folder')
    .option('--strict', 'enforce the Agent Skills specification');
}

export function withToolFlags(command: Command): Command {
  return withCatalogFlags(command)
    .option('--write', 'allow Write and Edit, and let the shell write')
    .option('--shell', 'allow Bash, in an OS sandbox')
    .option('--no-sandbox', 'with --shell: run commands unconfined')
    .option('--network [domain]', 'with --shell: open the network, or only this domain (repeatable)', domains)
    .option('--readable <path>', 'with --shell: let commands read this too (repeatable)', repeated(typedPath))
    .option('--writable <dir>', 'with --shell: let commands change this folder too (repeatable)', repeated(typedPath))
    .option('--pass-env <name>', 'with --shell: pass this variable on; * stands for any text (repeatable)', repeated())
    .option('--web', 'allow WebFetch, and WebSearch if BRAVE_API_KEY is set')
    .option('--memory', 'allow long-term memory in .memory')
    .option('--disable <pattern>', 'switch skills off by name or pattern (repeatable)', repeated());
}

export function withModelFlags(command: Command): Command {
  return command
    .option('-m, --model <model>', 'openai/ID or anthropic/ID; with --base-url, the ID that the server knows')
    .option('--base-url <url>', 'an OpenAI-compatible server, such as http://localhost:11434/v1');
}

export function withAgentFlags(command: Command): Command {
  return withModelFlags(withToolFlags(command))
    .option('--max-steps <count>', 'the most model calls in one turn', positiveInteger)
    .option(
      '--context-size <tokens>',
      "the model's context, for a server that cuts long prompts silently",
      positiveInteger,
    )
    .option(
      '--mcp-server <name>',
      "start a plugin's MCP server, outside the sandbox: SERVER or PLUGIN:SERVER (repeatable)",
      repeated(),
    )
    .option('--mcp-env <name>', 'let those servers have this variable of yours (repeatable)', repeated())
    .option('-y, --yes', 'run shell commands without asking');
}
