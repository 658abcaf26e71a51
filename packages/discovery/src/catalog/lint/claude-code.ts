import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Diagnostic } from '@skillbelt/skill-format';
import { quote } from '@skillbelt/skill-format/internal';
import { codexFileIn } from '../codex-switch.ts';
import { injectedCommands } from './injected-commands.ts';
import { bodyStart, keyOffset, type Problem, type SkillText, warnings } from './skill-text.ts';

// The facts are from the page "skills" of Claude Code's manual, as of August 2026.

const MAX_LISTED_LENGTH = 1536;
/** Claude Code also replaces `$49`, but only in a call with fifty arguments. */
const POSITION = /\$(?<!\\\$)\d(?!\w)/g;
/** What follows the digit of a price, as in `$0.05`, `$1,000` and `$5/month`. */
const PRICE_END = /^(?:[.,]\d|\/(?:mo|month|user|seat|day|hr|hour|year)\b| (?:per|million|billion)\b)/;

/** What would break in Claude Code. */
export function claudeCodeFindings(file: SkillText): Diagnostic[] {
  const checks = [replacedDollar, accidentalCommand, pluginVariable, cutListing, codexOnlySwitch, reservedFolder];
  return warnings(
    file,
    'claude-code-incompatible',
    checks.map((check) => check(file)),
  );
}

function replacedDollar({ skill, text }: SkillText): Problem | undefined {
  const takesArguments = skill.argumentHint !== undefined || 'arguments' in skill.frontmatter;
  for (const { 0: token, index } of text.matchAll(POSITION)) {
    const before =
      text
        .slice(Math.max(0, index - 200), index)
        .split('\n')
        .at(-1) ?? '';
    const isPrice = PRICE_END.test(text.slice(index + 2, index + 12));
    const isAwkField = /\bawk\b[^']*'[^']*$/.test(before);
    // A shell function's or an SQL statement's parameter, unless the skill has arguments of its own.
    const isParameter = !takesArguments && /(?:=\s?"?|VALUES \()$/i.test(before);
    if (!(isPrice || isAwkField || isParameter) || index < bodyStart(text)) continue;
    const message = `Claude Code replaces this ${token} with word ${Number(token[1]) + 1} of the skill's arguments, if it gets that many.`;
    return {
      offset: index,
      message,
      hint: isPrice
        ? 'Write the amount another way, such as 5 USD.'
        : 'Move the code into a script or a reference file.',
    };
  }
  return undefined;
}

function accidentalCommand({ text }: SkillText): Problem | undefined {
  const accident = injectedCommands(text).find(({ isInCodeSpan }) => isInCodeSpan);
  return (
    accident && {
      offset: accident.offset,
      message:
        'Claude Code takes the text after this !` for a shell command, and the skill fails if that command does.',
      hint: 'Reword the code span so that no space comes before a final "!".',
    }
  );
}

function pluginVariable({ skill, text }: SkillText): Problem | undefined {
  // Only a path that the skill itself uses counts. A guide to writing plugins quotes the variable in other ways.
  const use = /\$\{CLAUDE_PLUGIN_ROOT\}\/skills\/([^/\s]+)\//.exec(text);
  if (!use || use[1] !== basename(skill.directory) || skill.source.pluginRoot || isInPlugin(skill.directory))
    return undefined;
  return {
    offset: use.index,
    message: 'Claude Code fills in CLAUDE_PLUGIN_ROOT only for the skills of a plugin, and this skill is in none.',
    hint: "Start the path from CLAUDE_SKILL_DIR, which is the skill's own folder.",
  };
}

function isInPlugin(folder: string): boolean {
  return existsSync(join(folder, '.claude-plugin')) || (dirname(folder) !== folder && isInPlugin(dirname(folder)));
}

function cutListing({ skill: { description, whenToUse = '' }, text }: SkillText): Problem | undefined {
  const length = description.length + whenToUse.length;
  if (length <= MAX_LISTED_LENGTH) return undefined;
  return {
    offset: keyOffset(text, 'description'),
    message: `Claude Code shows the model ${MAX_LISTED_LENGTH} characters of "description" and "when_to_use" together, and these have ${length}.`,
    hint: 'Shorten them, and put the main use first.',
  };
}

function codexOnlySwitch({ skill, text }: SkillText): Problem | undefined {
  if (skill.modelInvocable || keyOffset(text, 'disable-model-invocation') > 0 || !codexFileIn(skill.directory))
    return undefined;
  return {
    offset: 0,
    message: 'Claude Code does not read agents/openai.yaml, so its model can still activate this skill by itself.',
    hint: 'Also set "disable-model-invocation: true" in the front matter.',
  };
}

function reservedFolder({ skill }: SkillText): Problem | undefined {
  const folder = basename(skill.directory);
  if (folder.toLowerCase() !== 'synced') return undefined;
  return {
    offset: 0,
    message: `Claude Code reserves the folder name ${quote(folder)}, and skips this skill.`,
    hint: 'Rename the skill.',
  };
}
