import type { ScriptedCall, ScriptedReply, ScriptedRequest } from '@skillbelt/agent/testing';

const matches = (text: string, pattern: RegExp): string[][] =>
  [...text.matchAll(pattern)].map((match) => match.slice(1));

/** Stands in for a model. It chooses each call from what the earlier ones returned, and knows nothing else. */
export function reviewer({ user, tools, results }: ScriptedRequest): ScriptedReply {
  const outputs = (tool: string): string[] =>
    results.filter((result) => result.tool === tool).map(({ content }) => content);
  const [file = ''] = /\S+\.py\b/.exec(user) ?? [];

  const [skill] = outputs('Skill');
  if (!skill) return chooseSkill(user, tools.Skill ?? '');
  const failure = results.find(({ tool, isError }) => isError && tool !== 'Bash');
  if (failure) return `I could not go on. ${failure.content}`;
  if (results.length === 1) return followSteps(skill, file);

  const checklist = matches(outputs('Read').slice(0, -1).join('\n'), /- `(.+?)` (.+)/g);
  const searches = outputs('Grep');
  if (searches.length < checklist.length)
    return checklist.map(([pattern]) => ({ tool: 'Grep', input: { pattern, path: file } }));

  const findings = searches
    .flatMap((hits, index) =>
      matches(hits, /^.*?:(\d+):\s*(.*)$/gm).map(([line, code]) => ({ line, code, advice: checklist[index]?.[1] })),
    )
    .sort((a, b) => Number(a.line) - Number(b.line))
    .map(({ line, code, advice }) => `${file}:${line}  ${advice}\n    ${code}`);
  const summary = [...outputs('Bash').map((output) => output.trim()), `${findings.length} finding(s)`].join(', ');
  return [`${file}: ${summary}\n`, ...findings].join('\n');
}

/** The listed skill whose description shares the most words with the request. */
function chooseSkill(request: string, catalog: string): ScriptedReply {
  const words = request.toLowerCase().match(/\w{4,}/g) ?? [];
  const [best] = matches(catalog, /<name>(.*?)<\/name>\s*<description>(.*?)<\/description>/gs)
    .map(([name, description = '']) => ({
      name,
      shared: words.filter((word) => description.toLowerCase().includes(word)).length,
    }))
    .sort((a, b) => b.shared - a.shared);
  return best?.shared ? { tool: 'Skill', input: { skill: best.name } } : 'No skill fits this request.';
}

/** Reads what the skill says to read, then the file, and runs what the skill says to run. */
function followSteps(skill: string, file: string): ScriptedCall[] {
  const [, directory] = /^Skill directory: (.*)$/m.exec(skill) ?? [];
  const paths = [...matches(skill, /Read `(.+?)`/g).map(([path]) => `${directory}/${path}`), file];
  return [
    ...paths.map((file_path) => ({ tool: 'Read', input: { file_path } })),
    ...matches(skill, /Run `(.+?)`/g).map(([command = '']) => ({
      tool: 'Bash',
      input: { command: command.replace(/FILE$/, file) },
    })),
  ];
}
