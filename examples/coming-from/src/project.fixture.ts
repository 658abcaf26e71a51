import { createTree, skillFile } from '#testing';

export { call, names } from '../../../packages/agent/src/project.fixture.ts';

export const REVIEW = skillFile('review', { description: 'Reviews code for bugs.', body: 'Look closely.' });

/** A workspace with the skill `review` and these files, and a home folder with those. */
export function project(files = {}, homeFiles = {}) {
  return {
    workspace: createTree({ 'a.txt': 'alpha\n', '.agents/skills/review/SKILL.md': REVIEW, ...files }),
    userDirectory: createTree(homeFiles),
  };
}
