import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDocument, stringify } from 'yaml';
import { readDirect } from '../frontmatter/read-direct.ts';
import { splitEntries } from '../frontmatter/split-entries.ts';
import { parseSkill } from '../skill/parse-skill.ts';
import { SKILL_FILES } from '../skill/skill-files.fixture.ts';
import { parseFrontmatter } from './parse-frontmatter.ts';

const joined = (part: fc.Arbitrary<string>, maxLength: number, separator = '') =>
  fc.array(part, { maxLength }).map((parts) => parts.join(separator));

const token = fc.constantFrom(
  ...'a b word é 1 1.10 0x1F 1e3 .5 -1 .inf true null ~ \\n \\u00e9 \'\' "a" \'b\' [a] [] {} {"a":1} --- ... &x *x'.split(
    ' ',
  ),
  ...' :#-?,[]{}"\'\\|>!%@`\t\u00a0\u2028\u0085\ufeff',
  ...[' ', ' ', ': ', ', ', ' #'],
);
const value = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.constantFrom('', '', 'a', 'b c', '|', '>', '>-', '|-', '|+', '"a', 'b"', "'a", "b'", '1.0'),
  },
  { weight: 2, arbitrary: joined(token, 4) },
  { weight: 1, arbitrary: joined(joined(token, 2), 3, ', ').map((items) => `[${items}]`) },
);
const line = fc
  .tuple(
    fc.constantFrom('', '', ' ', '  ', '  ', '  ', '    '),
    fc.constantFrom('', '', '- ', 'k: ', 'm: ', '- k: ', '# '),
    value,
  )
  .map((parts) => parts.join(''));
const entry = fc
  .tuple(value, fc.array(line, { maxLength: 4 }))
  .map(([head, rest]) => [`x: ${head}`, ...rest].join('\n'));

/** What `yaml` reads, or undefined for a text that it refuses. */
function byYaml(source: string): unknown {
  const document = parseDocument(`${source}\n`, { logLevel: 'error' });
  try {
    const values = document.errors.length === 0 ? document.toJS() : undefined;
    JSON.stringify(values);
    return values;
  } catch {
    return undefined;
  }
}

test('a file needs no front matter', () => {
  const text = '# Rule\n\n---\n\nNote: this\n\n---\n';
  expect(parseFrontmatter(text)).toEqual({ frontmatter: {}, body: text.trim(), diagnostics: [] });
  expect(parseFrontmatter('---\n---\n\n    code\n')).toEqual({ frontmatter: {}, body: '    code', diagnostics: [] });
});

test.each([
  '  a: 1\n  b: 2',
  '{ a: 1,\nb: 2 }',
  'a: &x [1]\nb: *x',
  '? a\n: 1',
  '"a b": 1\n中文: 2',
  'a: !!str 1',
  'a: |+\n  x\n\nb: 2',
  'a:\n- b: 1\n  c: [x, "y, z"]\n- d',
  '__proto__:\n  polluted: true',
])('%j is read as `yaml` reads it', (source) => {
  expect(parseFrontmatter(`---\n${source}\n---\n`)).toEqual({ frontmatter: byYaml(source), body: '', diagnostics: [] });
});

test('whatever `yaml` writes is read back', async () => {
  const style = fc.record({
    lineWidth: fc.constantFrom(0, 20, 80),
    minContentWidth: fc.constant(0),
    indentSeq: fc.boolean(),
    collectionStyle: fc.constantFrom('any', 'flow'),
    defaultStringType: fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_FOLDED', 'BLOCK_LITERAL'),
    defaultKeyType: fc.constant('PLAIN'),
  });
  const text = joined(fc.oneof(token, fc.constantFrom('\n', 'some words ')), 12);
  const record = fc.dictionary(
    fc.constantFrom('a', 'b', 'c d'),
    fc.oneof(text, fc.array(text), fc.jsonValue({ maxDepth: 3 })),
  );
  await fc.assert(
    fc.property(record, style, (values, options) => {
      const source = stringify(values, options).replace(/\n$/, '');
      fc.pre(byYaml(source) !== undefined);
      expect(parseFrontmatter(`---\n${source}\n---\n`).frontmatter).toEqual(byYaml(source));
    }),
  );
});

test('the direct reader takes only valid YAML, and gives what `yaml` gives', async () => {
  await fc.assert(
    fc.property(fc.array(entry, { minLength: 20, maxLength: 20 }), (sources) => {
      for (const source of sources) {
        const [first, ...others] = splitEntries(source.split('\n'), 0);
        const direct = first && others.length === 0 ? readDirect(first) : undefined;
        if (direct !== undefined) expect({ x: direct }, JSON.stringify(source)).toEqual(byYaml(source));
      }
    }),
  );
});

test('valid YAML that is typed at random is read as `yaml` reads it', async () => {
  await fc.assert(
    fc.property(fc.array(entry, { minLength: 20, maxLength: 20 }), (sources) => {
      for (const source of sources.map((text) => `${text}\nlast: 1`)) {
        const expected = /^---/m.test(source) ? undefined : byYaml(source);
        if (expected)
          expect(parseFrontmatter(`---\n${source}\n---`).frontmatter, JSON.stringify(source)).toEqual(expected);
      }
    }),
  );
});

test('no damage to a file makes the parser throw, and a skill is null exactly when there is an error', async () => {
  const edit = fc.tuple(
    fc.nat(120),
    fc.nat(3),
    fc.oneof(token, fc.constantFrom('\n', '\r', '\0'), fc.string({ unit: 'binary' })),
  );
  await fc.assert(
    fc.property(
      fc.constantFrom(...SKILL_FILES),
      fc.array(edit, { maxLength: 6 }),
      fc.boolean(),
      (file, edits, strict) => {
        const text = edits.reduce((old, [at, cut, added]) => old.slice(0, at) + added + old.slice(at + cut), file.text);
        const { skill, diagnostics } = parseSkill(text, { strict });
        expect(skill === null).toBe(diagnostics.some(({ severity }) => severity === 'error'));
      },
    ),
  );
});

test('a restriction on its own line holds, whatever is broken around it', async () => {
  await fc.assert(
    fc.property(entry, entry, (before, after) => {
      fc.pre(!/^(?:---|\.\.\.)/m.test(before));
      const { skill } = parseSkill(`---\nname: a\ndescription${before.slice(1)}\nallowed-tools: Read\n${after}\n---\n`);
      if (skill) expect(skill.allowedTools).toEqual(['Read']);
    }),
  );
});
