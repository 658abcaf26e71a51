import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { createSandboxTools } from '@skillbelt/sandbox-tools';
import { peerPath } from '../peers.ts';

type PiTool = { execute(id: string, input: object): Promise<{ content: { text?: string }[] }> };
type Pi = Record<`create${'Read' | 'Edit' | 'Grep' | 'Find'}Tool`, (workspace: string) => PiTool>;

/** The MCP filesystem server's own functions, called in process so that it pays for no transport. */
interface McpFilesystem {
  setAllowedDirectories(folders: string[]): void;
  validatePath(path: string): Promise<string>;
  readFileContent(path: string): Promise<string>;
  headFile(path: string, lines: number): Promise<string>;
  applyFileEdits(path: string, edits: { oldText: string; newText: string }[]): Promise<string>;
  searchFilesWithValidation(root: string, pattern: string, allowed: string[]): Promise<string[]>;
}

/** Runs a tool by name, and returns its text. */
export type Call = (tool: string, input: object) => Promise<string>;

export const BUNDLED_RIPGREP: string = createRequire(import.meta.resolve('@skillbelt/sandbox-tools'))(
  '@vscode/ripgrep',
).rgPath;

/** Skillbelt's tools. An error result ends the benchmark. */
export function skillbeltIn(workspace: string): Call {
  const tools = new Map(createSandboxTools({ workspace, write: true }).map((tool) => [tool.name, tool]));
  return async (name, input) => {
    const result = await tools.get(name)?.execute(input);
    if (!result || result.isError) throw new Error(`${name} failed: ${result?.content}`);
    return result.content;
  };
}

/** pi's tools, under Skillbelt's names. */
export async function piIn(workspace: string): Promise<Call> {
  process.env.PI_OFFLINE = '1';
  const pi: Pi = await import(pathToFileURL(peerPath('@earendil-works/pi-coding-agent/dist/index.js')).href);
  const makers = { Read: pi.createReadTool, Edit: pi.createEditTool, Grep: pi.createGrepTool, Glob: pi.createFindTool };
  const tools = new Map(Object.entries(makers).map(([name, make]) => [name, make(workspace)]));
  return async (name, input) => (await tools.get(name)?.execute('call', input))?.content[0]?.text ?? '';
}

export async function mcpFilesystemIn(workspace: string): Promise<McpFilesystem> {
  const server: McpFilesystem = await import(
    pathToFileURL(peerPath('@modelcontextprotocol/server-filesystem/dist/lib.js')).href
  );
  server.setAllowedDirectories([workspace]);
  return server;
}

/** ripgrep alone, with its whole output collected. */
export async function bareRipgrep(program: string, cwd: string, args: string[]): Promise<string> {
  const options = { cwd, maxBuffer: 1e9, encoding: 'utf8' } as const;
  return (await promisify(execFile)(program, ['--no-config', '--hidden', '--glob=!.git', ...args, '.'], options))
    .stdout;
}

/** Runs `call` as on a machine that has no ripgrep of its own. */
export async function withoutPath<Result>(call: () => Promise<Result>): Promise<Result> {
  const path = process.env.PATH;
  process.env.PATH = '';
  try {
    return await call();
  } finally {
    process.env.PATH = path;
  }
}
