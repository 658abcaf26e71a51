import { createTree, skillFile } from '#testing';
import { createSkillsToolbox } from './index.ts';

/** `{ name: extra front matter }` as a tree of skills below `root`. */
export function skillsTree(skills, root = '.agents/skills') {
  return Object.fromEntries(
    Object.entries(skills).map(([name, extra]) => [
      `${root}/${name}/SKILL.md`,
      skillFile(name, { extra, body: `Steps of ${name}.` }),
    ]),
  );
}

/** Options for a real workspace with these skills and files, and an empty home folder. */
export function project(skills = {}, files = {}) {
  return {
    workspace: createTree({ 'a.txt': 'alpha\n', ...skillsTree(skills), ...files }),
    userDirectory: createTree(),
  };
}

/** Calls a tool of a toolbox or a conversation by name. */
export function call({ tools }, name, input = {}) {
  return tools.find((tool) => tool.name === name).execute(input);
}

export const names = (items) => items.map(({ name }) => name);

/** A conversation in which the model has activated each of `skills`. */
export async function withActive(skills, options = {}) {
  const conversation = createSkillsToolbox({ ...project(skills), ...options }).conversation();
  for (const skill of Object.keys(skills)) await call(conversation, 'Skill', { skill });
  return conversation;
}

export const activate = (skill, args) => ({ tool: 'Skill', input: { skill, args } });
export const read = (file_path) => ({ tool: 'Read', input: { file_path } });
