import { execFile } from 'node:child_process';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { cacheDirectory } from '@skillbelt/discovery/internal';
import { errorCode, errorMessage } from '@skillbelt/policy/internal/errors';
import { bashTool, type ShellOptions, type Tool } from '@skillbelt/sandbox-tools';
import { findRipgrep, Jail } from '@skillbelt/sandbox-tools/internal';
import { localEmbedder } from '@skillbelt/semantic-index';
import { type Check, installCommand } from './check.ts';

const LINUX_FIX = 'sudo apt install bubblewrap util-linux';
const COMMIT =
  'git init -q && git -c user.name=A -c user.email=a@example.com commit -q --allow-empty -m A && git --version';

/** Starts the sandbox for real, in an empty folder, and commits there. The sandbox's check comes first. */
export async function checkShell({ network, sandbox }: ShellOptions): Promise<Check[]> {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'skillbelt-doctor-'));
  await using bash = bashTool({ workspace: folder.path, write: true, network, sandbox });
  const { content, isError } = await bash.execute({ command: 'touch "$TMPDIR/a"' });
  if (isError) return [{ name: 'sandbox', status: 'problem', detail: content, fix: sandboxFix(content) }];
  const detail = sandbox === 'none' ? 'Commands run unconfined, as the options ask.' : 'A confined command runs.';
  return [{ name: 'sandbox', status: sandbox === 'none' ? 'note' : 'ok', detail }, await checkGit(bash)];
}

function sandboxFix(refusal: string): string {
  if (refusal.includes('sandbox-runtime')) return 'npm install @anthropic-ai/sandbox-runtime';
  if (refusal.includes('socat')) return installCommand('socat');
  if (refusal.includes('user namespaces')) return 'sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0';
  return process.platform === 'win32' ? 'wsl --install' : LINUX_FIX;
}

async function checkGit(bash: Tool): Promise<Check> {
  const { content, isError, details } = await bash.execute({ command: COMMIT });
  if (!isError) return { name: 'git', status: 'ok', detail: `${content} commits in the sandbox.` };
  const fix =
    details?.exitCode === 127 ? installCommand('git') : "micromamba install -c conda-forge 'bubblewrap>=0.11'";
  return { name: 'git', status: 'problem', detail: content, fix };
}

/** The ripgrep that `Grep` and `Glob` would run. */
export async function checkRipgrep(workspace: string): Promise<Check> {
  const [name, fix] = ['ripgrep', installCommand('rg')];
  try {
    const program = await findRipgrep(new Jail({ workspace }));
    const [version] = (await promisify(execFile)(program, ['--version'])).stdout.split('\n');
    if (!program.includes('node_modules')) return { name, status: 'ok', detail: `${version} is at ${program}.` };
    return {
      name,
      status: 'note',
      detail: `The bundled ${version} works. One on PATH is quicker on large trees.`,
      fix,
    };
  } catch (error) {
    return { name, status: 'problem', detail: errorMessage(error), fix };
  }
}

/** Loads the default embedding model from the cache, and downloads nothing. */
export async function checkModel(): Promise<Check> {
  const [name, cache] = ['embedding model', join(cacheDirectory(), 'models')];
  try {
    await localEmbedder({ offline: true }).embed(['a'], { purpose: 'query' });
    return { name, status: 'ok', detail: `It loads from ${cache}.` };
  } catch (error) {
    const isMissing = errorCode(error) === 'peer-missing';
    const cause = isMissing ? '@huggingface/transformers is not installed' : `No model loads from ${cache}`;
    const fix = isMissing ? 'npm install @huggingface/transformers' : 'skillbelt index build --threshold 0';
    return { name, status: 'note', detail: `${cause}, so a large catalog is ranked by keywords alone.`, fix };
  }
}
