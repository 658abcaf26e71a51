import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createTree, skillFile, type Tree, writeTree } from '#testing';

export const TWO_SKILLS = {
  'skills/pdf/SKILL.md': skillFile('pdf'),
  'skills/pdf/scripts/fill.py': 'print(1)\n',
  'skills/xlsx/SKILL.md': skillFile('xlsx'),
};

/** A real git repository whose first commit holds `tree`. */
export function repository(tree: Tree = TWO_SKILLS) {
  const folder = join(createTree({ 'skills.git/': '' }), 'skills.git');
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const git = (...args: string[]) =>
    execFileSync('git', [...identity, ...args], { cwd: folder, stdio: 'pipe' })
      .toString()
      .trim();
  const commit = (changes: Tree = {}) => {
    writeTree(folder, changes);
    git('add', '--all', '--force');
    git('commit', '--quiet', '--allow-empty', '--message', 'Change');
    return git('rev-parse', 'HEAD');
  };
  git('init', '--quiet', '--initial-branch=main');
  const remove = () => rmSync(folder, { recursive: true });
  return { folder, url: pathToFileURL(folder).href, first: commit(tree), git, commit, remove };
}

/** An empty workspace and home folder, and so an empty cache. */
export function project(tree: Tree = {}) {
  const homes = { workspace: createTree(tree), userDirectory: createTree() };
  const at = (path: string) => join(homes.workspace, path);
  const text = (path: string) => readFileSync(at(path), 'utf8');
  return { homes, at, text, locked: () => JSON.parse(text('skills-lock.json')).skills };
}

/** Another machine, on which only the lock file of `from` is checked out. */
export function teammate(from: ReturnType<typeof project>, file = 'skills-lock.json') {
  return project({ [file]: from.text(file) });
}

/** The variables under which git reads `url` from the local repository `target`. */
export function insteadOf(url: string, target: string) {
  return { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: `url.${target}.insteadOf`, GIT_CONFIG_VALUE_0: url };
}
