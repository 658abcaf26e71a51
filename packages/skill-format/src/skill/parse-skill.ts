import type { Diagnostic } from '../diagnostic.ts';
import { readDocument } from '../fields/parse-frontmatter.ts';
import { trimBody } from '../frontmatter/split-document.ts';
import { Report } from '../report.ts';
import { readHeader } from './read-header.ts';
import type { Skill, SkillHeader } from './skill.ts';

/** The options of `parseSkill`. */
export interface ParseSkillOptions {
  /** The name of the skill's folder: `name` should equal it, and falls back to it. None by default. */
  directoryName?: string;
  /** Copied into each diagnostic. None by default. */
  path?: string;
  /** Refuse whatever the specification forbids. By default a skill whose meaning is clear loads, with a warning. */
  strict?: boolean;
}

/** What `parseSkill` returns. */
export interface ParsedSkill {
  /** Null when there is an error among the diagnostics. */
  skill: Skill | null;
  /** The problems in the file, each with its position where it has one. */
  diagnostics: Diagnostic[];
}

/** Reads the text of a `SKILL.md`. Never throws, and never executes anything. */
export function parseSkill(text: string, options: ParseSkillOptions = {}): ParsedSkill {
  const { header, body, diagnostics } = parseSkillHeader(text, options);
  return { skill: header && Object.assign(header, { body: trimBody(body) }), diagnostics };
}

/** `parseSkill` for a caller that needs no body, and so may pass only the start of the file. */
export function parseSkillHeader(
  text: string,
  options: ParseSkillOptions,
): { header: SkillHeader | null; body: string; diagnostics: Diagnostic[] } {
  const report = new Report(options);
  const document = readDocument(text, report);
  const header = document ? readHeader(document.fields, options.directoryName, report) : null;
  return { header: report.failed ? null : header, body: document?.body ?? '', diagnostics: report.diagnostics };
}
