import { describe, expect, test } from 'vitest';
import { MAX_DEPTH, MAX_FILE_LENGTH, MAX_FRONTMATTER_LENGTH, MAX_KEYS } from '../limits.ts';
import { parseSkill } from './parse-skill.ts';
import { SKILL_FILES } from './skill-files.fixture.ts';

const HEAD = 'name: notes\ndescription: Takes notes.\n';
const file = (frontmatter: string) => `---\n${frontmatter}\n---\nSteps.\n`;
const parse = (frontmatter: string, strict = false) =>
  parseSkill(file(frontmatter), { directoryName: 'notes', strict });
const codes = (frontmatter: string, strict = false) => parse(frontmatter, strict).diagnostics.map(({ code }) => code);

test.each(SKILL_FILES)('the file $id gives its result', ({ text, worst, skill }) => {
  const result = parseSkill(text, { directoryName: 'notes', path: 'notes/SKILL.md' });
  const found = ['error', 'warning'].find((level) => result.diagnostics.some(({ severity }) => severity === level));
  expect(worst === 'any' ? ['none', 'warning'] : [worst]).toContain(found ?? 'none');
  expect(result.skill).toEqual(skill && expect.objectContaining(skill));
  for (const diagnostic of result.diagnostics) {
    const position = { line: expect.any(Number), column: expect.any(Number) };
    expect(diagnostic).toMatchObject({ path: 'notes/SKILL.md', hint: expect.any(String), ...position });
  }
});

test('every field is read, and unknown keys are kept', () => {
  const { skill, diagnostics } = parse(`${HEAD}license: MIT
compatibility: Needs git
version: 2.0
metadata: { team: docs, stable: true, ticket: 007 }
disallowed-tools: Write, Edit
user-invocable: off
argument-hint: [topic]
when_to_use: After a meeting.
context: fork
colour: [red, 1]`);
  expect(diagnostics).toEqual([]);
  expect(skill).toMatchObject({
    license: 'MIT',
    compatibility: 'Needs git',
    version: '2.0',
    metadata: { team: 'docs', stable: 'true', ticket: '007' },
    disallowedTools: ['Write', 'Edit'],
    userInvocable: false,
    argumentHint: '[topic]',
    whenToUse: 'After a meeting.',
    context: 'fork',
    frontmatter: { colour: ['red', 1] },
  });
});

test('the version falls back to the metadata, then to "unversioned"', () => {
  expect(parse(`${HEAD}metadata:\n  version: 1.10`).skill?.version).toBe('1.10');
  expect(parse(HEAD).skill?.version).toBe('unversioned');
});

test('a diagnostic points at its line in the file', () => {
  const { diagnostics } = parseSkill(`<!-- a\nb -->\r\n${file(`${HEAD}\nlicense: a: b`)}`);
  expect(diagnostics).toMatchObject([
    { code: 'frontmatter-not-first', line: 3 },
    { code: 'yaml-invalid', line: 7, column: 10 },
  ]);
});

describe('a file whose meaning is clear loads with a warning', () => {
  test.each([
    ['> Takes notes.', 'Takes notes.'],
    ['">"\n  Takes\n  notes.', 'Takes notes.'],
    ['|\nTakes notes.\nFiles them.', 'Takes notes.\nFiles them.'],
    ['Takes notes.\n\n  Keywords: minutes', 'Takes notes.\nKeywords: minutes'],
    ['\n  Use when: a meeting ends.', 'Use when: a meeting ends.'],
    ['\n  - Takes notes\n  - Files them', 'Takes notes, Files them'],
    ['[TODO: describe it]', '[TODO: describe it]'],
    ["'Takes the team's notes.'", "Takes the team's notes."],
    ['"Minutes" or "recap"', '"Minutes" or "recap"'],
    ['"Takes notes." Use it often.', '"Takes notes." Use it often.'],
    ['"Takes notes.', 'Takes notes.'],
    ['"Reads C:\\Users\\me"', 'Reads C:\\Users\\me'],
    ['"Takes notes.\nTriggers: minutes"', 'Takes notes. Triggers: minutes'],
    ['Use when: C# or #tags appear', 'Use when: C# or #tags appear'],
    ['Posts to #team # a comment', 'Posts to #team'],
    ['Posts to #team\n  and #ops.', 'Posts to #team and #ops.'],
    ['#team notes', '#team notes'],
    ['Takes notes.\n  Tools: jq', 'Takes notes. Tools: jq'],
    ['@mentions people', '@mentions people'],
    ['!important: take notes', '!important: take notes'],
    ['!important notes', '!important notes'],
    ['Takes notes.\n\tFiles them: fast.', 'Takes notes. Files them: fast.'],
    [
      'Helps.\n<example>\nuser: Hi\nassistant: Hello\n</example>',
      'Helps. <example> user: Hi assistant: Hello </example>',
    ],
  ])('description: %j', (written, description) => {
    const { skill, diagnostics } = parse(`name: notes\ndescription: ${written}\nallowed-tools: Read`);
    expect(skill).toMatchObject({ description, allowedTools: ['Read'] });
    expect(diagnostics.map(({ severity }) => severity)).toContain('warning');
  });

  test.each([
    ['keys without their space', file('name:notes\ndescription：Takes notes.')],
    ['a stray line after the name', file('name: notes\nby me\ndescription: Takes notes.')],
    ['a stray line before the keys', file(`Meeting helper\n${HEAD}`)],
    ['keys indented under the name', file('name: notes\n  description: Takes notes.')],
    ['indented keys, one of them broken', file('  name: notes\n  x: a: b\n  description: Takes notes.')],
    ['indented fences', ' ---\n name: notes\n description: Takes notes.\n ---\nSteps.'],
    ['no opening fence', `${HEAD}---\nSteps.`],
    ['a fence too many', `---\n${file(HEAD)}`],
    ['fences on the lines of keys', `---${HEAD.trim()}---\nSteps.`],
    ['a space before the colons', file('name : notes\nx : a: b\ndescription : Takes notes.')],
    ['a byte order mark that was read as Latin-1', `ï»¿${file(HEAD)}`],
    ['a note of its path first', `// notes/SKILL.md\n${file(`version: 1\n${HEAD}`)}`],
    ['a title first', `# Notes\n\n${file(HEAD)}`],
    ['a code fence around it', `\`\`\`\`skill\n${file(HEAD)}\`\`\`\`\n`],
  ])('%s', (_, text) => {
    const { skill, diagnostics } = parseSkill(text);
    expect(skill).toMatchObject({ name: 'notes', description: 'Takes notes.', body: 'Steps.' });
    expect(diagnostics).not.toEqual([]);
  });

  test('one broken value in the metadata spoils no other', () => {
    expect(parse(`${HEAD}metadata:\n  note: a: b\n  team: docs`).skill?.metadata).toEqual({
      note: 'a: b',
      team: 'docs',
    });
  });
});

describe('restrictions', () => {
  test.each([
    ['allowed-tools: "Read", "Bash(git:*)"', ['Read', 'Bash(git:*)']],
    ['allowed-tools: Bash(git commit -m: *)', ['Bash(git commit -m: *)']],
    ['allowed-tools: [Read, Bash(cut -d, *)]', ['Read', 'Bash(cut -d, *)']],
    ['allowed-tools: [Read, Bash(sort -t, -k2)]', ['Read', 'Bash(sort -t, -k2)']],
    ['allowed-tools:\n\t- Read\n\t- Grep', ['Read', 'Grep']],
    ['allowed-tools: Bash (git:*), Read', ['Bash(git:*)', 'Read']],
    ['allowed-tools: Read # , Bash', ['Read']],
    ['allowed-tools:Read', ['Read']],
    ['"allowed-tools": Read', ['Read']],
    ['Allowed Tools: Read', ['Read']],
    ['allow-tools: Read', ['Read']],
    ['base: &base [Read]\nallowed-tools: *base', ['Read']],
    ['allowed-tools: |\n  - Read\n  - Grep', ['Read', 'Grep']],
    ['allowed-tools:\n\u00a0\u00a0-\u00a0Bash(git\u00a0log)', ['Bash(git log)']],
    ['allowed-tools: `Read`，Grep', ['Read', 'Grep']],
    ['allowed-tools:\n  - Read\n  -', ['Read']],
    ['allowed-tools:\n  * Read\n  * Grep', ['Read', 'Grep']],
    ['allowed\u2011tools: Read', ['Read']],
    ['\u200ballowed-tools: Read', ['Read']],
    ['“allowed-tools”: Read', ['Read']],
    ['alowed-tools: Read', ['Read']],
    ['allowed-tolos: Read', ['Read']],
    ['tools-allowed: Read', ['Read']],
    ['metadata:\n  author: me\n  allowed-tools: Read', ['Read']],
    ['metadata: { claude: { allowed-tools: [Read] } }', ['Read']],
    ['metadata:\n  allowed-tools: Bash\nallowed-tools: Read', ['Read']],
    ['base: &base\n  allowed-tools: Read\n<<: *base', ['Read']],
    ['---\nallowed-tools: Read', ['Read']],
    ['---\n\n---\nname: other\nallowed-tools:\n  - Read', ['Read']],
    ['allowed-tools: []', []],
    ['allowed-tools:', []],
  ])('%j is read', (line, allowedTools) => {
    expect(parse(HEAD + line).skill?.allowedTools).toEqual(allowedTools);
  });

  test.each([
    'allowed-tools: [Read, Grep',
    'allowed-tools: "Read',
    'allowed-tools: "Read Grep',
    'allowed-tools: true',
    'allowed-tools: *missing',
    'allowed-tools:\n  Bash: git',
    'allowed-tools: Bash: git',
    'allowed-tools: Read\nNever use Bash',
    'allowed-tools: Read\nallowedTools: Bash',
    'allowed-tools = Read',
    '  allowed-tools: Read',
    ' disable-model-invocation: true',
    'license: MIT allowed-tools: Read',
    'license: "MIT\n"allowed-tools": Read',
    'license: |\n  MIT\n  allowed-tools: Read',
    'when_to_use: >\n  Always.\n  disable-model-invocation: true',
    'license: MIT\n  allowed-tools:Read',
    'license: a: b\n  alowed-tools: Read',
    'metadata:\n  allowed-tools: Bash(git',
    'allowed-tools: all except Bash',
    'disallowed-tools: [!Bash]',
    'disallowed-tools: Bash/Write',
    'disallowed-tools: Bash:rm',
    '\x1b[1mallowed-tools\x1b[0m: Read',
    '---\nallowed-tools: Read\nand more',
    'disallowed-tools: Bash (for safety)',
    'disallowed-tools: !Bash',
    'disable-model-invocation:',
    'user-invocable: maybe',
  ])('%j keeps the skill from loading', (line) => {
    const { skill, diagnostics } = parse(HEAD + line);
    expect(skill).toBeNull();
    expect(diagnostics.find(({ severity }) => severity === 'error')?.line).toBeGreaterThan(3);
  });

  test.each([
    ['forbidden-tools: Bash', { disallowedTools: ['Bash'] }],
    ['unallowed-tools: Bash', { disallowedTools: ['Bash'], allowedTools: undefined }],
    ['disabled-model-invocation: true', { modelInvocable: false }],
    ['model-invocation: off', { modelInvocable: false }],
    ['metadata:\n  disable-model-invocation: "true"', { modelInvocable: false }],
    ['tools: Read, Grep', { allowedTools: undefined }],
    ['user-invokable: false', { userInvocable: false }],
    ['steps:\n  - allowed-tools: Read', { allowedTools: undefined }],
  ])('%j is not passed over in silence', (line, skill) => {
    expect(parse(HEAD + line)).toMatchObject({ skill, diagnostics: [{ severity: 'warning', line: 4 }] });
  });

  test.each([
    'allowed-roles: admin',
    'allowed-urls: example.com',
    'tools: jq',
    'license: |\n  allowed-tools: lists what a skill may call',
    'license: "MIT\n  allowed-tools: Read"',
  ])('%j is none', (line) => {
    expect(parse(HEAD + line)).toMatchObject({ skill: { allowedTools: undefined }, diagnostics: [] });
  });
});

test('a rule in the body does not pass for the closing fence', () => {
  expect(codes(`${HEAD}\n# Notes\n\nFirst, listen.\n`)).toEqual(['frontmatter-unclosed']);
});

test('the last key may be a description with unindented paragraphs', () => {
  expect(parse(`${HEAD}\nUse it often.`).skill?.description).toBe('Takes notes.\nUse it often.');
});

test('a name is one line', () => {
  expect(parse('name: "a\\n\\eb"\ndescription: x').skill?.name).toBe('a b');
});

test('two different descriptions are unclear', () => {
  expect(parse(`${HEAD}description: Other.`).skill).toBeNull();
});

test('a file in another encoding is told so', () => {
  expect(parseSkill(Buffer.from(file(HEAD), 'utf16le').toString()).diagnostics).toMatchObject([
    { code: 'encoding-invalid' },
  ]);
  expect(codes(Buffer.from('name: notes\ndescription: café', 'latin1').toString())).toEqual(['encoding-invalid']);
});

test.each([
  `\x1b[32m---\x1b[0m\n${HEAD}---`,
  file('description: \x1b[32mNotes.\x1b[0m'),
  `---\n${HEAD}\x1b[1m---\x1b[0m`,
])('the colour codes in %j are named', (text) => {
  expect(parseSkill(text)).toMatchObject({ skill: null, diagnostics: [{ message: expect.stringContaining('ANSI') }] });
});

describe('strict mode', () => {
  test.each([
    [`${HEAD}version: 1`, 'key-unknown'],
    [`${HEAD}license: a: b`, 'yaml-invalid'],
    [`${HEAD}license: a\nlicense: a`, 'key-repeated'],
    [`${HEAD}compatibility: ${'x'.repeat(501)}`, 'compatibility-too-long'],
    [`${HEAD}compatibility: [git]`, 'field-type'],
    [`name: notes\ndescription: ${'x'.repeat(1025)}`, 'description-too-long'],
    ['description: Takes notes.', 'name-missing'],
    ['name: other\ndescription: Takes notes.', 'name-mismatch'],
  ])('refuses %j', (frontmatter, code) => {
    expect(parse(frontmatter).skill).not.toBeNull();
    expect(parse(frontmatter, true)).toMatchObject({ skill: null, diagnostics: [{ severity: 'error', code }] });
  });

  test.each([
    ['заметки-2', true],
    ['メモ', true],
    ['a'.repeat(64), true],
    ['a'.repeat(65), false],
    ['Notes', false],
    ['a--b', false],
    ['-a', false],
    ['a_b', false],
  ])('the name %s is valid: %s', (name, valid) => {
    expect(parseSkill(file(`name: ${name}\ndescription: x`), { strict: true }).skill !== null).toBe(valid);
  });

  test('counts characters, and takes a decomposed folder name for the same', () => {
    const text = file(`name: caf\u00e9\ndescription: ${'📝'.repeat(1024)}`);
    expect(parseSkill(text, { directoryName: 'cafe\u0301', strict: true }).diagnostics).toEqual([]);
  });
});

describe('limits', () => {
  test('of the file', () => {
    expect(parseSkill(file(HEAD).padEnd(MAX_FILE_LENGTH, 'x')).skill).not.toBeNull();
    expect(parseSkill(file(HEAD).padEnd(MAX_FILE_LENGTH + 1, 'x')).diagnostics).toMatchObject([
      { code: 'file-too-large' },
    ]);
  });

  test('of the front matter', () => {
    expect(codes(`${HEAD}x: `.padEnd(MAX_FRONTMATTER_LENGTH, 'x'))).toEqual([]);
    expect(codes(`${HEAD}x: `.padEnd(MAX_FRONTMATTER_LENGTH + 1, 'x'))).toEqual(['frontmatter-too-large']);
  });

  test('of keys', () => {
    const keys = (count: number) => HEAD + Array.from({ length: count - 2 }, (_, index) => `k${index}: v`).join('\n');
    expect(codes(keys(MAX_KEYS))).toEqual([]);
    expect(codes(keys(MAX_KEYS + 1))).toEqual(['frontmatter-too-large']);
  });

  test('of nesting', () => {
    const nested = (depth: number) => `${HEAD}x: ${'['.repeat(depth)}${']'.repeat(depth)}`;
    expect(codes(nested(MAX_DEPTH))).toEqual([]);
    expect(codes(nested(MAX_DEPTH + 1))).toEqual(['yaml-invalid']);
    expect(codes(nested(10_000))).toEqual(['yaml-invalid']);
  });

  test('aliases that multiply or loop stay text', () => {
    const levels = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`);
    const { skill } = parse(`${HEAD}a0: &a0 [x]\n${levels.join('\n')}\nloop: &loop [*loop]`);
    expect(JSON.stringify(skill).length).toBeLessThan(2000);
    expect(skill?.frontmatter.loop).toBe('&loop [*loop]');
  });
});
