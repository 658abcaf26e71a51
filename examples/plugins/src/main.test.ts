import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createTree, FROM_SOURCE } from '#testing';

function run(...args) {
  const cwd = createTree();
  const script = join(import.meta.dirname, 'main.ts');
  const output = execFileSync(process.execPath, [...FROM_SOURCE, script, ...args], { cwd, encoding: 'utf8' });
  return { output, files: readdirSync(cwd) };
}

it("gives the agent the plugin's rule and skill, and leaves its server alone", () => {
  const { output, files } = run();
  expect(output).toContain('only to files that match: CHANGELOG.md\n\nPut the newest release first.');
  expect(output).toContain('<skill_content name="release-notes">');
  expect(files).toEqual([]);
});

it("calls the plugin's MCP server when asked to", () => {
  expect(run('--mcp').output).toContain('"text":"1.5.0"');
});
