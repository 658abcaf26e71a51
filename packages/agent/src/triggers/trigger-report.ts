import type { Diagnostic } from '@skillbelt/skill-format';

/** One labelled request of a trigger file. */
export interface TriggerRequest {
  /** What a user would type. */
  query: string;
  /** Whether the skill should be chosen for it. */
  shouldTrigger: boolean;
  /** The absolute path of the trigger file. */
  file: string;
  /** The line of the query in that file. */
  line: number;
}

/** What happened for one request. */
export interface TriggerOutcome {
  /** `unclear` means a tie with another skill, or a model that chose the skill in exactly half of its runs. */
  outcome: 'triggered' | 'not-triggered' | 'unclear';
  /** The cause, in a sentence or two. */
  reason: string;
  /** The skill that was chosen in place of this one, or that tied with it. */
  winner?: string;
  /** Without a model: the request's words that match this skill. */
  words?: string[];
  /** Without a model: the request's words that match `winner`. */
  winnerWords?: string[];
  /** With a model: the share of the runs in which it chose this skill, from 0 to 1. */
  rate?: number;
}

/** A request, and what happened for it. */
export interface TriggerResult extends TriggerRequest, TriggerOutcome {
  /** Whether the outcome is the one that the label asks for. An unclear outcome never passes. */
  passed: boolean;
}

/** The results of one skill. */
export interface SkillTestResult {
  /** The skill's name. */
  name: string;
  /** The absolute path of its `SKILL.md`. */
  path: string;
  /** Whether all its requests passed. */
  passed: boolean;
  /** One result for each request, in the order of the files. */
  results: TriggerResult[];
}

/** What `testSkills` found. */
export interface SkillTestReport {
  /** Whether every request passed and there is no diagnostic. */
  passed: boolean;
  /** The skills that have labelled requests. */
  skills: SkillTestResult[];
  /** The names of the skills that have no trigger file. */
  untested: string[];
  /** The errors that kept requests from being tested: a broken trigger file, or a skill that does not load. */
  diagnostics: Diagnostic[];
}
