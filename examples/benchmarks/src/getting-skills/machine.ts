import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { peerPath } from '../peers.ts';
import { COMMAND } from '../processes.ts';

/** A workspace and a home folder, in which both tools run as whole processes. */
export class Machine {
  readonly #root: string;
  readonly #workspace: string;
  readonly #home: string;

  constructor(scratch: string) {
    this.#root = join(scratch, 'machine');
    this.#workspace = join(this.#root, 'workspace');
    this.#home = join(this.#root, 'home');
  }

  get lockFile(): string {
    return readFileSync(join(this.#workspace, 'skills-lock.json'), 'utf8');
  }

  /** Empties the workspace and the cache, and checks out a lock file if one is given. */
  reset(lockFile?: string): void {
    rmSync(this.#root, { recursive: true, force: true });
    for (const folder of [this.#workspace, this.#home]) mkdirSync(folder, { recursive: true });
    if (lockFile) writeFileSync(join(this.#workspace, 'skills-lock.json'), lockFile);
  }

  skillbelt(...args: string[]): void {
    this.#run(process.execPath, [COMMAND, ...args]);
  }

  skills(...args: string[]): void {
    this.#run(process.execPath, [peerPath('skills/bin/cli.mjs'), ...args]);
  }

  git(...args: string[]): void {
    this.#run('git', args);
  }

  /** Throws unless `count` skills are installed, so that a tool which does less cannot look faster. */
  expectSkills(count: number): void {
    const found = readdirSync(join(this.#workspace, '.agents/skills')).length;
    if (found !== count) throw new Error(`Expected ${count} installed skills, but found ${found}.`);
  }

  #run(program: string, args: string[]): void {
    const env = { PATH: process.env.PATH, HOME: this.#home, DISABLE_TELEMETRY: '1', GIT_ALLOW_PROTOCOL: 'file' };
    execFileSync(program, args, { cwd: this.#workspace, env, stdio: ['ignore', 'ignore', 'pipe'] });
  }
}
