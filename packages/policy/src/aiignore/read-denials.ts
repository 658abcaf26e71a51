import type { AiIgnoreRule } from './parse-rules.ts';

/** A JSON string, a comment, a closing bracket or a line break. */
const TOKEN = /"(?:[^"\\\n]|\\["\\/bfnrt]|\\u[\da-f]{4})*"|\/\/.*|\/\*[\s\S]*?\*\/|[\]\n]/gi;

/**
 * Returns the `Read(…)` rules under `deny` in Claude Code's settings, as `.gitignore` patterns. Those in `project` are
 * relative to the project, and those in `root` to the root of the file system. The text is scanned rather than parsed,
 * so that each rule keeps its line number, and a stray comma elsewhere in the file loses no rule.
 */
export function readDenials(text: string, userDirectory: string): { project: AiIgnoreRule[]; root: AiIgnoreRule[] } {
  const project: AiIgnoreRule[] = [];
  const root: AiIgnoreRule[] = [];
  let line = 1;
  let isInList = false;
  for (const [token] of text.matchAll(TOKEN)) {
    line += token.split('\n').length - 1;
    if (token === '"deny"' || token === ']') isInList = token !== ']';
    if (!isInList || !token.startsWith('"')) continue;
    const path = /^\s*Read\(\s*(\S.*?)\s*\)\s*$/.exec(JSON.parse(token.replace(/\p{Cc}/gu, ' ')))?.[1];
    if (!path) continue;
    if (path.startsWith('//')) root.push({ pattern: path.slice(1), line });
    else if (path.startsWith('~/')) root.push({ pattern: userDirectory + path.slice(1), line });
    else project.push({ pattern: path.replace(/^\.\//, '/'), line });
  }
  return { project, root };
}
