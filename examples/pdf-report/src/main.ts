import { join } from 'node:path';
import { createSkillsAgent } from '@skillbelt/agent';
import { type ScriptedRequest, scriptedModel } from '@skillbelt/agent/testing';

const PAGE = `<h1>Sales by quarter</h1>
<table border="1" cellpadding="6"><tr><th>Quarter</th><th>Units</th></tr><tr><td>First</td><td>120</td></tr><tr><td>Second</td><td>185</td></tr></table>`;

/** The last tool's result. A failure ends the script, so that its cause is shown. */
function last({ results }: ScriptedRequest): ScriptedRequest['results'][number] {
  const result = results.at(-1);
  if (!result || result.isError) throw new Error(result?.content);
  return result;
}

/** The command in the skill's instructions. */
function command({ results }: ScriptedRequest): string | undefined {
  return /`(bash [^`]+)`/.exec(results[0]?.content ?? '')?.[1];
}

await using agent = createSkillsAgent({
  workspace: process.argv[2] ?? '.',
  directories: [join(import.meta.dirname, '../skills')],
  write: true,
  shell: true,
  chatModel: scriptedModel([
    { tool: 'Skill', input: { skill: 'pdf-report' } },
    { tool: 'Write', input: { file_path: '/tmp/report.html', content: PAGE } },
    (request) => ({ tool: 'Bash', input: { command: command(request) } }),
    (request) => ({ tool: 'Read', input: { file_path: last(request).content } }),
    (request) => `report.pdf is ready. I was shown its first page as ${last(request).media?.[0]?.mediaType}.`,
  ]),
});

console.log('A scripted model chooses the calls.');
console.log((await agent.chat('Make a PDF report on our sales.')).text);
