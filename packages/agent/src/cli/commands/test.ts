import { SkillbeltError } from '@skillbelt/policy';
import type { Diagnostic } from '@skillbelt/skill-format';
import type { Command } from 'commander';
import { TEST_OPTIONS } from '../../triggers/test-options.ts';
import { testSkills } from '../../triggers/test-skills.ts';
import type { SkillTestReport, TriggerResult } from '../../triggers/trigger-report.ts';
import { printAnnotations } from '../annotations.ts';
import { configuredOptions } from '../catalog-options.ts';
import {
  type CatalogFlags,
  type ModelFlags,
  positiveInteger,
  typedPath,
  withCatalogFlags,
  withModelFlags,
} from '../flags.ts';
import { place, printDiagnostics } from '../print-diagnostics.ts';
import { chooseModel } from '../session/choose-model.ts';
import { counted, oneLine, print, printJson } from '../terminal.ts';

interface TestFlags extends CatalogFlags, ModelFlags {
  queries?: string;
  runs?: number;
  verbose?: boolean;
}

export function define(command: Command): void {
  withModelFlags(withCatalogFlags(command))
    .argument('[path]', 'a skill, a trigger file or a folder of skills (default: every skill that loads)', typedPath)
    .option('--queries <file>', "use this trigger file in place of the skill's own", typedPath)
    .option('--runs <count>', 'how often the model gets each request (default: 3)', positiveInteger)
    .option('-v, --verbose', 'show the requests that pass too')
    .action(test);
}

async function test(path: string | undefined, flags: TestFlags, command: Command): Promise<void> {
  // A model costs money, so one that only a configuration file names is not asked.
  const asksModel = ['model', 'baseUrl'].some((name) => command.getOptionValueSource(name) === 'cli');
  if (flags.runs && !asksModel) {
    throw new SkillbeltError('invalid-option', '--runs counts the calls of a model. Add --model or --base-url.');
  }
  const configured = Object.entries(configuredOptions(flags)).filter(([name]) => name in TEST_OPTIONS);
  const report = await testSkills({
    ...Object.fromEntries(configured),
    path,
    queries: flags.queries,
    runs: flags.runs,
    chatModel: asksModel ? await chooseModel(flags) : undefined,
  }).catch(async (cause) => {
    if (cause instanceof SkillbeltError) throw cause;
    throw new Error((await import('../session/describe-failure.ts')).describeFailure(cause), { cause });
  });

  if (!report.passed) process.exitCode = 1;
  if (flags.json) return printJson(report);
  // A model's rates are what the user paid for, so those of passing requests are shown too.
  printReport(report, flags.verbose || asksModel);
  printAnnotations([...report.diagnostics, ...failures(report)]);
}

function printReport({ passed, skills, untested, diagnostics }: SkillTestReport, showsAll: boolean): void {
  printDiagnostics(diagnostics);
  for (const skill of skills) {
    print(`${oneLine(skill.name)}: ${score(skill.results)}`, skill.passed ? 'green' : 'red');
    for (const result of skill.results.filter((each) => showsAll || !each.passed)) {
      const where = place({ path: result.file, line: result.line });
      print(`  ${result.passed ? 'pass' : 'FAIL'} ${where} ${expectation(result)}`, result.passed ? 'dim' : 'red');
      print(`       ${oneLine(result.reason)}`);
    }
  }
  if (skills.length > 1) print(`In all: ${score(skills.flatMap(({ results }) => results))}`, passed ? 'green' : 'red');
  if (untested.length > 0) print(`Not tested: ${counted(untested.length, 'skill')} with no trigger file`, 'dim');
}

function score(results: TriggerResult[]): string {
  return `${results.filter(({ passed }) => passed).length} of ${counted(results.length, 'request')} passed`;
}

function expectation({ query, shouldTrigger }: TriggerResult): string {
  return `"${oneLine(query, 100)}" should ${shouldTrigger ? '' : 'not '}trigger`;
}

function failures({ skills }: SkillTestReport): Diagnostic[] {
  return skills.flatMap(({ name, results }) =>
    results
      .filter(({ passed }) => !passed)
      .map((result) => ({
        severity: 'error',
        code: 'trigger-failed',
        message: `${expectation(result)} ${name}. ${result.reason}`,
        path: result.file,
        line: result.line,
      })),
  );
}
