import { expect, test } from 'vitest';
import { parseAgentDefinition } from './parse-agent-definition.ts';

test("Claude Code's form is read", () => {
  const text =
    '---\nname: critic\ndescription: Reviews.\ntools: Read, Grep\ndisallowedTools: Bash\nmodel: opus\n---\nBe brief.\n';
  expect(parseAgentDefinition(text)).toMatchObject({
    agent: { name: 'critic', prompt: 'Be brief.', tools: ['Read', 'Grep'], disallowedTools: ['Bash'], model: 'opus' },
    diagnostics: [],
  });
});

test("Copilot's form is named after its file", () => {
  const text = "---\ndescription: Plans.\ntools: ['search', 'edit/editFiles']\nmodel: [one, two]\n---\n";
  expect(parseAgentDefinition(text, { path: 'C:\\agents\\planner.agent.md' })).toMatchObject({
    agent: { name: 'planner', tools: ['search', 'edit/editFiles'], model: 'one' },
    diagnostics: [],
  });
});

test.each([
  '---\ndescription: No name, and no file.\n---',
  '---\nname: a\n---',
  '---\nname: a\ndescription: b\ntools: Bash(git\n---',
  '---\nname: a\ndescription: b\n tools: Read\n---',
  '---\nname: a\ndescription: b\ntools: Read Bash\nallowed-tools: Read\n---',
  '---js\n{ name: "a", description: String(1) }\n---',
])('%j does not load', (text) => {
  expect(parseAgentDefinition(text)).toMatchObject({ agent: null, diagnostics: [{ severity: 'error' }] });
});
