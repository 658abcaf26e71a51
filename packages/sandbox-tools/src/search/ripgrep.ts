import { spawn } from 'node:child_process';
import { SkillbeltError } from '@skillbelt/policy';
import type { Jail } from '../jail/jail.ts';
import { firstBytes } from '../output/truncate.ts';
import { findRipgrep } from './ripgrep-binary.ts';

const TIMEOUT_SECONDS = 60;
const MAX_ERROR_BYTES = 2000;

/** One run of ripgrep. */
export interface RipgrepRun {
  args: readonly string[];
  cwd: string;
  /** A descriptor or some bytes, to search as standard input. */
  stdin?: number | Buffer | undefined;
  /** What ends a record of the output. */
  separator: '\0' | '\n';
  onRecord(record: string): void;
  signal?: AbortSignal | undefined;
}

/** How a run ended. */
interface RipgrepEnd {
  /** False when some file or folder could not be read. */
  complete: boolean;
  /** How long the process lived. */
  ms: number;
}

/** Runs ripgrep and streams its output record by record. It rejects on a bad pattern, an abort or the time limit. */
export async function runRipgrep(jail: Jail, run: RipgrepRun): Promise<RipgrepEnd> {
  const program = await findRipgrep(jail);
  run.signal?.throwIfAborted();
  // Messages about single files are off, because they would name ignored paths.
  const args = ['--no-config', '--no-messages', '--path-separator=/', ...run.args];
  const child = spawn(program, args, {
    cwd: run.cwd,
    stdio: [Buffer.isBuffer(run.stdin) ? 'pipe' : (run.stdin ?? 'ignore'), 'pipe', 'pipe'],
    signal: run.signal,
    windowsHide: true,
  });
  // ripgrep stops reading once it has enough matches, and its exit status tells of any real failure.
  child.stdin?.on('error', () => undefined).end(run.stdin);
  const started = performance.now();
  const timer = setTimeout(() => child.kill(), TIMEOUT_SECONDS * 1000);
  let pending = '';
  let errors = '';
  return new Promise<RipgrepEnd>((resolve, reject) => {
    child.stdout?.setEncoding('utf8').on('data', (chunk: string) => {
      if (child.killed) return;
      const records = chunk.split(run.separator);
      records[0] = pending + records[0];
      pending = records.pop() ?? '';
      try {
        for (const record of records) run.onRecord(record);
        // Node would otherwise read on for as long as ripgrep keeps the pipe full.
        child.stdout?.pause();
        setImmediate(() => child.stdout?.resume());
      } catch (error) {
        reject(error);
        child.kill();
      }
    });
    child.stderr?.setEncoding('utf8').on('data', (chunk: string) => {
      errors = firstBytes(errors + chunk, MAX_ERROR_BYTES);
    });
    child.on('error', (error) => reject(failure(error.message)));
    child.on('close', (status) => {
      const ms = performance.now() - started;
      if (child.killed)
        reject(new SkillbeltError('search-timeout', `The search took over ${TIMEOUT_SECONDS} s. Narrow it.`));
      else if (status === 0 || status === 1) resolve({ complete: true, ms });
      else if (status === 2 && !errors) resolve({ complete: false, ms });
      else reject(failure(withoutFlags(errors) || 'ripgrep was stopped.'));
    });
  }).finally(() => clearTimeout(timer));
}

function failure(cause: string): SkillbeltError {
  return new SkillbeltError('search-failed', `The search failed: ${cause}`);
}

/** ripgrep's advice names flags that a model cannot pass. */
function withoutFlags(errors: string): string {
  return errors
    .replace(/^rg: /, '')
    .replace(/Consider enabling multiline.*/s, 'Set multiline to match across lines.')
    .replace(/Consider enabling .*/s, '')
    .trim();
}
