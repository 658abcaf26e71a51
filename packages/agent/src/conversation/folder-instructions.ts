import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { type AgentInstructionsOptions, discoverAgentInstructions } from '@skillbelt/policy';
import { isFolder, isInside, realPathIfPossible, toPosixPath } from '@skillbelt/policy/internal/paths';
import type { Tool } from '@skillbelt/sandbox-tools';
import { escapeMarkup } from '@skillbelt/skill-format';
import type { SharedState } from '../catalog/shared-state.ts';
import { ignorePolicyOf } from '../config/source-options.ts';
import { withExecute } from './gate/with-execute.ts';

/** The input in which each tool names where it works. */
const PLACE_INPUTS: Record<string, string> = {
  Read: 'file_path',
  Write: 'file_path',
  Edit: 'file_path',
  ListDirectory: 'path',
  Glob: 'path',
  Grep: 'path',
  Bash: 'cwd',
};

/** Shows each subfolder's `AGENTS.md` to one conversation once, with the result of its first call in that folder. */
export class FolderInstructions {
  readonly #options: AgentInstructionsOptions;
  readonly #workspace: string;
  /** The instructions from here upwards belong in the system prompt. */
  readonly #start: string;
  /** The paths that calls have named, as they were written. */
  readonly #visited = new Set<string>();
  readonly #searched = new Set<string>();
  readonly #shown = new Set<string>();

  constructor(options: AgentInstructionsOptions & { workspace: string }) {
    this.#options = options;
    this.#workspace = realPathIfPossible(options.workspace);
    this.#start = realPathIfPossible(resolve(options.workspace, options.workingDirectory ?? '.'));
  }

  /** `tool`, with the instructions that are new to the model after each result. */
  attachTo(tool: Tool): Tool {
    const key = PLACE_INPUTS[tool.name];
    if (!key) return tool;
    const execute: Tool['execute'] = async (input, context) => {
      const result = await tool.execute(input, context);
      const path = result.isError ? undefined : (input as Record<string, unknown> | undefined)?.[key];
      const blocks = typeof path === 'string' ? this.#newBlocks(path) : [];
      return blocks.length > 0 ? { ...result, content: [result.content, ...blocks].join('\n\n') } : result;
    };
    return withExecute(tool, execute);
  }

  /** Shows each file again with the next call in its folder, since the model may no longer see it. */
  forget(): void {
    for (const paths of [this.#visited, this.#searched, this.#shown]) paths.clear();
  }

  /** Whether a folder, or one above it, has a file of instructions and has not been looked into yet. */
  #hasNewFile(folder: string): boolean {
    if (isInside(folder, this.#start) || this.#searched.has(folder)) return false;
    this.#searched.add(folder);
    const names = ['AGENTS.md', ...(this.#options.fallbackFilenames ?? [])];
    return names.some((name) => existsSync(join(folder, name))) || this.#hasNewFile(dirname(folder));
  }

  #newBlocks(path: string): string[] {
    if (this.#visited.has(path)) return [];
    this.#visited.add(path);
    const real = realPathIfPossible(resolve(this.#workspace, path));
    const folder = isFolder(real) ? real : dirname(real);
    if (!isInside(this.#workspace, folder) || !this.#hasNewFile(folder)) return [];
    const { sources } = discoverAgentInstructions({ ...this.#options, workingDirectory: folder });
    return sources.flatMap(({ path: file, realPath, content }) => {
      if (isInside(dirname(file), this.#start) || this.#shown.has(realPath)) return [];
      this.#shown.add(realPath);
      if (realPath === real) return [];
      const name = escapeMarkup(toPosixPath(relative(this.#workspace, file)));
      const text = content.replace(/<(?=\s*\/?\s*(?:folder_instructions|skill_))/gi, '&lt;');
      return `<folder_instructions file="${name}">\nFollow these for work in that file's folder.\n${text}\n</folder_instructions>`;
    });
  }
}

/** A new conversation's folder instructions, unless the host has turned `AGENTS.md` off. */
export function folderInstructions({ options, instructionDiscovery }: SharedState): FolderInstructions | undefined {
  if (instructionDiscovery === false) return undefined;
  const settings = typeof instructionDiscovery === 'object' ? instructionDiscovery : {};
  return new FolderInstructions({ ...settings, workspace: options.workspace, aiIgnorePolicy: ignorePolicyOf(options) });
}
