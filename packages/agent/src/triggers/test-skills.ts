import { basename, dirname } from 'node:path';
import { Readable } from 'node:stream';
import type { CatalogSkill } from '@skillbelt/discovery';
import { isSkillFileName } from '@skillbelt/discovery/internal';
import { SkillbeltError } from '@skillbelt/policy';
import { isInside, realPath } from '@skillbelt/policy/internal/paths';
import type { Diagnostic } from '@skillbelt/skill-format';
import { loadSkillView, type SkillView } from '../catalog/skill-view.ts';
import { requireModel } from '../config/model-options.ts';
import { type Resolved, resolveOptions } from '../config/resolve-options.ts';
import { type Judge, judgeByWords } from './judge-by-words.ts';
import { readSkillTriggers, readTriggerFile } from './read-triggers.ts';
import { TEST_OPTIONS, type TestSkillsOptions } from './test-options.ts';
import { withTarget } from './test-target.ts';
import type { SkillTestReport, TriggerOutcome, TriggerRequest, TriggerResult } from './trigger-report.ts';

const DEFAULT_RUNS = 3;
/** How many requests a model has at once. */
const CONCURRENCY = 4;

type Options = Resolved<TestSkillsOptions>;

/**
 * Checks that each request in the skills' trigger files triggers its skill, or does not, as it is labelled.
 * Throws `triggers-missing` if there is nothing to test.
 */
export async function testSkills(given: TestSkillsOptions = {}): Promise<SkillTestReport> {
  const options = withTarget(resolveOptions('testSkills', given, TEST_OPTIONS));
  const { path, queries, signal } = options;
  const view = loadSkillView(options);
  const chosen = view.catalog.skills.filter(({ source, directory }) => directory && (!path || source.path === path));
  const report: SkillTestReport = { passed: true, skills: [], untested: [], diagnostics: loadErrors(view, path) };
  if (queries && chosen.length !== 1 && report.diagnostics.length === 0) {
    const message = `${queries} holds the requests of one skill, but ${chosen.length} were found. Give one skill's folder as the path, and this file as the queries.`;
    throw new SkillbeltError('invalid-option', message);
  }

  let judge: Judge | undefined;
  for (const skill of chosen) {
    const { requests, diagnostics } = queries ? readTriggerFile(queries) : readSkillTriggers(skill.directory as string);
    report.diagnostics = report.diagnostics.concat(diagnostics);
    if (requests.length + diagnostics.length === 0) report.untested.push(skill.name);
    if (requests.length === 0) continue;
    judge ??= await openJudge(view, options);
    const results = await judgeAll(requests, skill, neverChosen(skill, view) ?? judge, signal);
    const passed = results.every((result) => result.passed);
    report.skills.push({ name: skill.name, path: skill.path as string, passed, results });
  }
  if (report.skills.length + report.diagnostics.length === 0) throw nothingToTest(chosen, path);
  return { ...report, passed: report.diagnostics.length === 0 && report.skills.every(({ passed }) => passed) };
}

async function openJudge(view: SkillView, options: Options): Promise<Judge> {
  const { chatModel, runs = DEFAULT_RUNS, signal } = options;
  if (chatModel === undefined) return judgeByWords(view);
  const model = requireModel(chatModel, 'testSkills');
  // The AI SDK loads only for a test that asks a model.
  return (await import('./judge-by-model.ts')).judgeByModel(options, { model, runs, signal });
}

function judgeAll(
  requests: TriggerRequest[],
  skill: CatalogSkill,
  judge: Judge,
  signal?: AbortSignal,
): Promise<TriggerResult[]> {
  async function resultOf(request: TriggerRequest): Promise<TriggerResult> {
    const outcome = await judge(request.query, skill);
    const passed = outcome.outcome === (request.shouldTrigger ? 'triggered' : 'not-triggered');
    return { ...request, passed, ...outcome };
  }
  return Readable.from(requests).map(resultOf, { concurrency: CONCURRENCY, signal }).toArray();
}

/** The judge of a skill that the model is not offered, whatever the request. */
function neverChosen(skill: CatalogSkill, { offered, disabledBy }: SkillView): Judge | undefined {
  if (offered.has(skill.name)) return undefined;
  const pattern = disabledBy(skill);
  const reason = pattern
    ? `The skill is switched off by "${pattern}".`
    : 'Only a user can activate this skill, because disable-model-invocation or agents/openai.yaml says so.';
  return async (): Promise<TriggerOutcome> => ({ outcome: 'not-triggered', reason });
}

/** The errors that would falsify the result: a missing source, or a skill to test that does not load. */
function loadErrors({ catalog }: SkillView, path: string | undefined): Diagnostic[] {
  return catalog.diagnostics.filter(({ severity, code, path: file = '' }) => {
    if (severity !== 'error') return false;
    if (code === 'source-missing') return true;
    if (path) return isInside(path, file) || isInside(realPath(path), file);
    return isSkillFileName(basename(file)) && readSkillTriggers(dirname(file)).requests.length > 0;
  });
}

function nothingToTest(skills: CatalogSkill[], path = 'the catalog'): SkillbeltError {
  if (skills.length === 0) {
    return new SkillbeltError('skill-not-found', `There is no skill in ${path}. Create one with: skillbelt new NAME`);
  }
  const example = '[{ "query": "Merge these PDFs", "should_trigger": true }]';
  const message = `There is no trigger file in ${path}. Add evals/triggers.json to a skill's folder, with a list such as ${example}.`;
  return new SkillbeltError('triggers-missing', message);
}
