import { join, resolve, sep } from 'node:path';
import type { Diagnostic } from '@skillbelt/skill-format';
import type { SuppressedEvent } from '../aiignore/decision.ts';
import { evaluateAiIgnorePath } from '../aiignore/evaluate.ts';
import { type AiIgnorePolicy, enforcedPolicy } from '../aiignore/policy.ts';
import { mayHoldTokens, redactTokens } from '../aiignore/tokens.ts';
import { errorMessage, SkillbeltError } from '../errors/errors.ts';
import { firstBytes } from '../limits/first-bytes.ts';
import { DEFAULT_INSTRUCTION_BYTES } from '../limits/instruction-bytes.ts';
import { readBounded } from '../limits/read-bounded.ts';
import { isInside, lstatIfExists, realPath, relativeInside, resolveInside } from '../paths/containment.ts';
import { expandHome } from '../paths/expand-home.ts';
import { repositoryParents } from '../paths/repository-top.ts';

const MAX_FILE_BYTES = 16 * 1024 * 1024;
const SEPARATOR = '\n\n';

/** Where to look for instructions, and how much to take. */
export interface AgentInstructionsOptions {
  /** The project's folder. By default, the current folder. */
  workspace?: string | undefined;
  /** The deepest folder whose instructions apply, absolute or relative to the workspace. By default, the workspace. */
  workingDirectory?: string | undefined;
  /** File names such as `CLAUDE.md` to try, in order, in a folder that has no `AGENTS.md`. None by default. */
  fallbackFilenames?: readonly string[] | undefined;
  /** The maximum size of `content`, in bytes of UTF-8. By default, 32 KiB. */
  maxBytes?: number | undefined;
  /** Ignore rules to use in place of the workspace's `.aiignore`. By default, that file is read. */
  aiIgnorePolicy?: AiIgnorePolicy | undefined;
  /** Called for each instruction file that is left out because an ignore rule matches it. None by default. */
  onSuppressed?: ((event: SuppressedEvent) => void) | undefined;
}

/** One file that contributes to the instructions. */
export interface AgentInstructionsSource {
  /** The absolute path at which the file was found. */
  path: string;
  /** The same path with its links resolved. */
  realPath: string;
  /** The part of the file's text that is included. */
  content: string;
  /** The size of `content` in UTF-8. */
  bytes: number;
  /** `true` if the file was cut short to stay within `maxBytes`. */
  truncated: boolean;
}

/** A project's instructions, and where each part comes from. */
export interface AgentInstructions {
  /** The text of all the files, from the outermost folder inwards, so that the most specific instructions come last. */
  content: string;
  /** The files that are included, in the order of `content`. */
  sources: AgentInstructionsSource[];
  /** A warning for each file that is left out or cut short, and an error for each unreadable ignore file. */
  diagnostics: Diagnostic[];
}

/** Collects each `AGENTS.md` from the top of the repository, or else the workspace, down to the working directory. */
export function discoverAgentInstructions(options: AgentInstructionsOptions = {}): AgentInstructions {
  const { maxBytes = DEFAULT_INSTRUCTION_BYTES, fallbackFilenames = [] } = options;
  if (!(maxBytes >= 0)) throw new SkillbeltError('invalid-option', `maxBytes must be 0 or more, not ${maxBytes}.`);
  const workspace = realPath(expandHome(options.workspace ?? '.'));
  const policy = enforcedPolicy(options.aiIgnorePolicy, workspace);
  const parents = repositoryParents(workspace).reverse();
  const sources: AgentInstructionsSource[] = [];
  const diagnostics = policy.diagnostics.filter(({ severity }) => severity === 'error');
  let remainingBytes = maxBytes;

  function warn(code: string, path: string, message: string, hint: string): undefined {
    diagnostics.push({ severity: 'warning', code, message, path, hint });
  }

  function read(path: string): { text: string; real: string } | undefined {
    if (!lstatIfExists(path)) return undefined;
    if (sources.some((source) => source.realPath === realPath(path))) return { text: '', real: realPath(path) };
    const real = resolveInside(isInside(workspace, path) ? workspace : (parents[0] ?? workspace), path);
    if (!real) {
      const message = 'This link leads outside the workspace, so it is left out.';
      return warn('instructions-outside-workspace', path, message, 'Copy the file into the workspace.');
    }
    const { ignored, file, line } = evaluateAiIgnorePath(policy, path);
    if (ignored) return void options.onSuppressed?.({ path, operation: 'discover', file, line });
    const text = mayHoldTokens(real) ? redactTokens(readText(real)) : readText(real);
    if (text.includes('\uFFFD')) {
      warn(
        'instructions-not-utf8',
        path,
        'Some bytes are not UTF-8, and are read as \uFFFD.',
        'Save the file as UTF-8.',
      );
    }
    return text ? { text, real } : undefined;
  }

  function firstInstructions(directory: string): { path: string; text: string; real: string } | undefined {
    for (const name of ['AGENTS.md', ...fallbackFilenames]) {
      const path = join(directory, name);
      try {
        const found = read(path);
        if (found) return { path, ...found };
      } catch (error) {
        const message = `These instructions cannot be read (${errorMessage(error)}), so they are left out.`;
        warn('instructions-unreadable', path, message, 'Make it a readable UTF-8 text file.');
      }
    }
    return undefined;
  }

  for (const directory of [...parents, ...directoriesDownTo(workspace, options.workingDirectory ?? '.')]) {
    const found = firstInstructions(directory);
    if (!found || sources.some((source) => source.realPath === found.real)) continue;
    const content = firstBytes(found.text, remainingBytes);
    const bytes = Buffer.byteLength(content);
    const truncated = content !== found.text;
    if (content) sources.push({ path: found.path, realPath: found.real, content, bytes, truncated });
    if (truncated) {
      const message = `Together, the instruction files are larger than ${maxBytes} bytes, so this file is ${content ? 'cut short' : 'left out'}.`;
      warn('instructions-too-large', found.path, message, 'Shorten them, or raise maxBytes.');
    }
    remainingBytes = truncated ? 0 : Math.max(0, remainingBytes - bytes - SEPARATOR.length);
  }
  return { content: sources.map(({ content }) => content).join(SEPARATOR), sources, diagnostics };
}

function directoriesDownTo(workspace: string, workingDirectory: string): string[] {
  const relativePath = relativeInside(workspace, realPath(resolve(workspace, workingDirectory)));
  if (relativePath === undefined) {
    throw new SkillbeltError(
      'invalid-option',
      `workingDirectory must be the workspace or a folder in it, but ${workingDirectory} is outside ${workspace}.`,
    );
  }
  const parts = relativePath.split(sep).filter(Boolean);
  return [workspace, ...parts.map((_, index) => join(workspace, ...parts.slice(0, index + 1)))];
}

function readText(path: string): string {
  const text = new TextDecoder().decode(readBounded(path, MAX_FILE_BYTES).bytes);
  if (text.includes('\0'))
    throw new SkillbeltError('not-utf8', 'it contains NUL bytes, so it is probably saved as UTF-16');
  return text.replace(/\r\n?/g, '\n').trim();
}
