import { basename } from 'node:path';
import type { Diagnostic } from '@skillbelt/skill-format';
import { MAX_LENGTHS, parseCodexPolicy, parseSkillHeader } from '@skillbelt/skill-format/internal';
import { readTextFile } from '../../scan/read-text-file.ts';
import { isSkillFileName, SKILL_FILE } from '../../scan/skill-file.ts';
import { codexFileIn } from '../codex-switch.ts';
import type { SkillValidation } from '../validation/validate-skills.ts';
import { injectedCommands } from './injected-commands.ts';
import { bodyStart, keyOffset, type Problem, type SkillText, warnings } from './skill-text.ts';

// The facts are from the source of Codex's skill loader (codex-rs/skills and codex-rs/ext/skills), as of August 2026.

const CODE = 'codex-incompatible';
const SKIPS = 'Codex skips this skill, because';
const VARIABLE = /\$(?<!\\\$)(?:ARGUMENTS\b|\{CLAUDE_SKILL_DIR\})/;
/** A plain value with a colon in it, or one that starts with a special character. Codex quotes these and tries again. */
const REPAIRED_VALUE = /^([^:\n]+:[ \t]+)(?:[[{@`]|(?![\s'"|>])[^\n]*?:[ \t])[^\n]*/gm;

/** What would break in Codex. */
export function codexFindings(file: SkillText): Diagnostic[] {
  const checks = [fileName, firstLine, fieldTypes, longName, longDescription, claudeOnlySwitch, claudeSyntax];
  return warnings(
    file,
    CODE,
    checks.map((check) => check(file)),
  );
}

/** The front matter that Skillbelt could read and Codex cannot. Only files with a YAML warning are read again. */
export function codexYamlFindings({ skills, diagnostics }: SkillValidation): Diagnostic[] {
  const suspects = new Set(diagnostics.filter(({ code }) => code === 'yaml-invalid').map(({ path }) => path));
  return skills.flatMap(({ path, name }) => {
    if (!path || !suspects.has(path)) return [];
    const text = readTextFile(path);
    const repaired = text.slice(0, bodyStart(text)).replace(REPAIRED_VALUE, '$1text');
    const fault = parseSkillHeader(repaired, { directoryName: name }).diagnostics.find(
      ({ code }) => code === 'yaml-invalid',
    );
    const message = `${SKIPS} its front matter is not valid YAML.`;
    return fault ? { severity: 'warning', code: CODE, message, path, line: fault.line, hint: fault.hint } : [];
  });
}

function fileName({ skill }: SkillText): Problem | undefined {
  const name = basename(skill.path);
  if (name === SKILL_FILE || !isSkillFileName(name)) return undefined;
  return { offset: 0, message: `${SKIPS} its file is named ${name}.`, hint: `Rename it to ${SKILL_FILE}.` };
}

function firstLine({ text }: SkillText): Problem | undefined {
  if (/^[ \t]*---[ \t]*\r?\n/.test(text)) return undefined;
  return text.startsWith('\ufeff')
    ? {
        offset: 0,
        message: `${SKIPS} the file starts with a byte order mark.`,
        hint: 'Save it as UTF-8 without a BOM.',
      }
    : {
        offset: 0,
        message: `${SKIPS} its first line is not "---".`,
        hint: 'Start the file with that line, and end lines with LF or CRLF.',
      };
}

function fieldTypes({ skill: { frontmatter }, text }: SkillText): Problem | undefined {
  const { description, metadata } = frontmatter;
  if (typeof description !== 'string' && typeof description !== 'number') {
    const message = `${SKIPS} it finds no text under the key "description".`;
    return {
      offset: keyOffset(text, 'description'),
      message,
      hint: 'Write the key in lower case, and its value in quotes.',
    };
  }
  if (!metadata || (typeof metadata === 'object' && !Array.isArray(metadata))) return undefined;
  const message = `${SKIPS} "metadata" is not a map.`;
  return { offset: keyOffset(text, 'metadata'), message, hint: 'Write it as indented "key: value" lines.' };
}

function longName({ skill, text }: SkillText): Problem | undefined {
  if ([...skill.name].length <= MAX_LENGTHS.name) return undefined;
  const message = `${SKIPS} its name has more than ${MAX_LENGTHS.name} characters.`;
  return { offset: keyOffset(text, 'name'), message, hint: 'Shorten it.' };
}

function longDescription({ skill: { description }, text }: SkillText): Problem | undefined {
  const limit = MAX_LENGTHS.description;
  if (description.length <= limit || [...description.replace(/\s+/g, ' ')].length <= limit) return undefined;
  const message = `Codex cuts the description after ${limit} characters, and older versions skip the skill.`;
  return { offset: keyOffset(text, 'description'), message, hint: 'Shorten it.' };
}

function claudeOnlySwitch({ skill, text }: SkillText): Problem | undefined {
  if (skill.modelInvocable) return undefined;
  const path = codexFileIn(skill.directory);
  if (path && parseCodexPolicy(readTextFile(path), path).modelInvocable === false) return undefined;
  return {
    offset: keyOffset(text, 'disable-model-invocation'),
    message: 'Codex ignores "disable-model-invocation", so its model can still activate this skill by itself.',
    hint: 'Also write "policy: { allow_implicit_invocation: false }" in agents/openai.yaml.',
  };
}

function claudeSyntax({ text }: SkillText): Problem | undefined {
  const hint = 'Say the same in words. If the skill is only for Claude Code, validate with --host claude-code.';
  const variable = VARIABLE.exec(text);
  if (variable)
    return {
      offset: variable.index,
      message: `Codex does not fill in ${variable[0]}, so the model sees it as written.`,
      hint,
    };
  const command = injectedCommands(text).find(({ isInCodeSpan }) => !isInCodeSpan);
  return (
    command && {
      offset: command.offset,
      message: 'Codex does not run a !`command`, so the model does not get its output.',
      hint,
    }
  );
}
