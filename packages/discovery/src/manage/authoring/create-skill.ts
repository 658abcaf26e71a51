import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { checkOptions } from '@skillbelt/policy/internal/errors';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';
import { type SkillDefinition, validateSkillDefinition } from '@skillbelt/skill-format';
import { formatSkill, quote } from '@skillbelt/skill-format/internal';
import { SKILL_FILE } from '../../scan/skill-file.ts';
import { isPortableName } from '../install/portable-name.ts';
import { changeSkillsRoot, type SkillsRootOptions, skillsRoot } from '../install/skills-root.ts';
import { type OptionRules, rule } from '../remote/option-rules.ts';

/** What a new skill says, and where it goes. */
export interface CreateSkillOptions extends Omit<SkillsRootOptions, 'scope'> {
  /** What the skill does and when to use it. By default, a sentence made from the name. */
  description?: string | undefined;
  /** `workspace`, the default, is `<workspace>/.agents/skills`; `user` is `~/.agents/skills`. */
  scope?: 'user' | 'workspace' | undefined;
}

/** A skill that `createSkill` made. */
export interface CreatedSkill {
  /** The skill's name. */
  name: string;
  /** The absolute path of its folder. */
  directory: string;
  /** The files in that folder, as relative paths with `/`. */
  files: string[];
}

const TEXT = { ...rule.path, expected: 'a string' };
const RULES: OptionRules<CreateSkillOptions> = {
  workspace: rule.path,
  userDirectory: rule.path,
  targetRoot: rule.path,
  scope: TEXT,
  description: TEXT,
};

export async function createSkill(name: string, options: CreateSkillOptions = {}): Promise<CreatedSkill> {
  checkOptions('createSkill', options, RULES);
  const topic = String(name).replaceAll('-', ' ');
  const { description = `Use when the user asks for help with ${topic}.`, scope = 'workspace' } = options;
  const skill = { name, description, content: instructions(topic) };
  refuseInvalid(skill);
  const files = { [SKILL_FILE]: formatSkill(skill), 'evals/triggers.json': triggerFile(topic) };

  const root = skillsRoot({ ...options, scope });
  const directory = join(root, name);
  await changeSkillsRoot(root, () => {
    if (lstatIfExists(directory)) {
      throw new SkillbeltError('skill-exists', `${directory} already exists. Choose another name, or remove it first.`);
    }
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(directory, path)), { recursive: true });
      writeFileSync(join(directory, path), text, { flag: 'wx' });
    }
  });
  return { name, directory, files: Object.keys(files) };
}

function refuseInvalid(skill: SkillDefinition): void {
  const [error] = validateSkillDefinition(skill, { strict: true }).diagnostics;
  if (error) throw new SkillbeltError(error.code, `${error.message} ${error.hint}`);
  if (typeof skill.name === 'string' && skill.name === skill.name.trim() && isPortableName(skill.name)) return;
  const message = `${quote(String(skill.name))} cannot be a folder's name on every system. Choose another name.`;
  throw new SkillbeltError('name-unsafe', message);
}

function instructions(topic: string): string {
  return `
# ${topic.replace(/^./u, (first) => first.toUpperCase())}

Replace this text with the instructions that the model should follow.

1. Say what to read or ask for first.
2. Give the steps in order, with an example of any command.
3. Describe what a good result looks like.`;
}

function triggerFile(topic: string): string {
  return `[
  { "query": ${JSON.stringify(`Help me with ${topic}`)}, "should_trigger": true },
  { "query": "How tall is a giraffe?", "should_trigger": false }
]
`;
}
