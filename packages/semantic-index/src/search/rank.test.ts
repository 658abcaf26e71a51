import { loadCatalog } from '@skillbelt/discovery';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createSkillRetriever, type SkillRetrieverOptions } from '../index.ts';
import { DESCRIPTIONS, model, names } from '../skills.fixture.ts';

function retrieverOf(
  descriptions: Record<string, string>,
  options: SkillRetrieverOptions = {},
  bodies: Record<string, string> = {},
) {
  const skills = Object.entries(descriptions).map(([name, description]) => ({
    name,
    description,
    content: bodies[name] ?? 'Steps.',
  }));
  return createSkillRetriever(loadCatalog({ sourceMode: 'replace', skills }), {
    minScore: 0,
    embedder: false,
    ...options,
  });
}

const fillers = (count: number, text: string) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`filler-${at}`, `${text} w${at}.`]));

describe('by keywords', () => {
  test.each([
    ['other forms of a word', 'reviewing', { a: 'Reviews things.', b: 'Cooks things.' }],
    [
      'words side by side',
      'machine learning',
      { a: 'About machine learning today.', b: 'Learning about a washing machine.' },
    ],
    ['C++ apart from C and C#', 'c++', { b: 'For C code.', c: 'For C# code.', a: 'For C++ code.' }],
    ['words without their accents', 'RESUME', { a: 'Polish a résumé.', b: 'Polish shoes.' }],
    ['full-width letters', 'ＰＤＦ', { a: 'Read a pdf.', b: 'Read a book.' }],
    ['Chinese', '请帮我翻译这份合同', { a: '把文档翻译成英文', b: '分析销售数据并生成图表' }],
    ['Japanese', '請求書を作って', { a: '請求書を作成します', b: '画像を編集します' }],
    ['Korean', '계약서를 검토해줘', { a: '계약서 검토', b: '이미지 편집' }],
    ['Thai', 'ช่วยแปลเอกสารนี้', { a: 'แปลเอกสารเป็นภาษาอังกฤษ', b: 'วิเคราะห์ยอดขาย' }],
    ['Latin letters inside Chinese', '处理pdf文件', { a: 'Read a PDF.', b: 'Read a book.' }],
    [
      'what a skill is for, not what it is not for',
      'video',
      { b: 'Edit images. Do not use for video.', a: 'Cut long clips of any video file.' },
    ],
  ])('finds %s', async (_, query, descriptions) => {
    // The right skill sorts last, so that a tie cannot pass.
    const { a, ...others } = descriptions;
    expect((await retrieverOf({ ...others, right: a }).search(query))[0]?.name).toBe('right');
  });

  test('finds a word of the body, after one of a description', async () => {
    const retriever = retrieverOf(
      { body: 'Cooks.', head: 'Uses kubectl.', none: 'Sings.' },
      {},
      { body: 'Run kubectl.' },
    );
    expect(names(await retriever.search('kubectl'))).toEqual(['head', 'body']);
  });

  test('finds a skill by its whole name, even one of stop words', async () => {
    const retriever = retrieverOf({
      help: 'Shows usage.',
      'run-job': 'Starts it.',
      'run-job-fast': 'Like run-job: run a job.',
    });
    expect(names(await retriever.search('help'))).toEqual(['help']);
    expect((await retriever.search('use run-job'))[0]?.name).toBe('run-job');
  });

  test('a page-long task brings a skill for each of its parts', async () => {
    const detail = 'quarterly revenue ledger invoices margin forecast audit payroll expenses currency';
    const task = `Reconcile the ${detail}. Keep the original order, round every number to two decimals, and never modify
      inputs under the project root. Write results as valid JSON beside them. Our graders check schema, encoding, headers and
      exit codes without network access. Explain assumptions briefly. Finally encode a clip with ffmpeg.`;
    const retriever = retrieverOf({
      ...DESCRIPTIONS,
      ...fillers(30, 'Handles payroll expenses'),
      books: `Reconcile ${detail}.`,
    });
    expect(names(await retriever.search(task))).toEqual(expect.arrayContaining(['books', 'video']));
  });

  test('reads the question at the end of a huge message', async () => {
    expect(names(await retrieverOf(DESCRIPTIONS).search(`${'log line '.repeat(500_000)} now use ffmpeg`))).toEqual([
      'video',
    ]);
  });

  test('a filter that refuses most skills still fills the list', async () => {
    const retriever = retrieverOf({
      ...fillers(700, 'Widget widget'),
      last: 'A rather long text that mentions a widget once.',
    });
    expect(names(await retriever.search('widget', { filter: (name) => name === 'last' }))).toEqual(['last']);
  });

  test('any text gives distinct skills with falling scores from 0 to 1', async () => {
    const retriever = retrieverOf(DESCRIPTIONS);
    const word = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('pdf', '/plan', '`video`', 'review code', '__proto__'),
    );
    const text = fc.array(word).map((words) => words.join(' '));
    await fc.assert(
      fc.asyncProperty(
        text,
        fc.array(text, { maxLength: 3 }),
        fc.integer({ min: 1, max: 8 }),
        async (query, earlier, limit) => {
          const found = await retriever.search(query, { earlier, limit });
          const scores = found.map(({ score }) => score);
          expect(found.length).toBeLessThanOrEqual(limit);
          expect(new Set(names(found)).size).toBe(found.length);
          expect(scores).toEqual(scores.filter((score) => score >= 0 && score <= 1).sort((a, b) => b - a));
        },
      ),
    );
  });
});

describe.each([
  ['keywords', false as const],
  ['keywords and embeddings', model],
])('by %s', (_, embedder) => {
  const retriever = retrieverOf(DESCRIPTIONS, { embedder });

  test.each(['/plan', 'skill: plan', '`plan`'])('%s comes first, and a bare name does not', async (mention) => {
    expect((await retriever.search(`${mention} extract tables from the PDF`))[0]).toMatchObject({
      name: 'plan',
      score: 1,
    });
    expect((await retriever.search('I plan to extract tables from the PDF'))[0]?.name).toBe('pdf-forms');
  });

  test('a named skill that the filter refuses is not shown', async () => {
    expect(names(await retriever.search('/plan', { filter: (name) => name !== 'plan' }))).not.toContain('plan');
  });

  test.each([
    ['extract the text from this PDF', ['pdf-forms']],
    ['please review my code', ['code-review']],
    ['make a spreadsheet', ['spreadsheet']],
    ['what is the weather in Paris', []],
    ['send a text to my mother', []],
  ])('a minimum score of 0.85 keeps, for %j, %j', async (query, expected) => {
    expect(names(await retriever.search(query, { minScore: 0.85 }))).toEqual(expected);
  });

  test('a follow-up keeps the earlier subject, and a new subject comes first', async () => {
    const earlier = ['review my code', 'build a spreadsheet with charts', 'thanks', 'try again'];
    expect(names(await retriever.search('now do the other file', { earlier, minScore: 0.85 }))).toEqual([
      'spreadsheet',
    ]);
    expect(names(await retriever.search('cut this clip with ffmpeg', { earlier })).slice(0, 2)).toEqual([
      'video',
      'spreadsheet',
    ]);
    expect(names(await retriever.search('cut this clip with ffmpeg', { earlier, limit: 1 }))).toEqual(['video']);
  });

  test('an unrelated message does not keep the earlier skill as a clear match', async () => {
    const options = { earlier: ['review my code'], minScore: 0.85 };
    expect(await retriever.search('what is the weather in Paris', options)).toEqual([]);
    expect(names(await retriever.search('cut this clip with ffmpeg', options))).toEqual(['video']);
  });

  test.each(['Thanks, that is all', 'hi', 'Good morning!', 'Great, thank you so much', 'ok thanks, bye'])(
    '%j gets no shortlist',
    async (message) => {
      for (const earlier of [[], ['review my code']]) {
        expect(await retriever.shortlist(message, { earlier })).toEqual({ skills: [], doubtful: false });
      }
    },
  );

  test.each(['yes, do that', 'ok', 'Thanks, go ahead', 'Perfect, continue'])('%j keeps its skills', async (message) => {
    const { skills } = await retriever.shortlist('review my code');
    expect(await retriever.shortlist(message, { earlier: ['review my code', 'thanks'] })).toEqual({
      skills,
      doubtful: false,
    });
  });

  test.each([
    ['Hi! Please extract the tables from this PDF, thanks', false],
    ['thanks /plan', false],
    ['What is the best way to get somebody to read the stuff I wrote last year?', true],
    ['Kannst du diese Tonaufnahme bitte abtippen?', true],
    ['请帮我翻译这份合同', true],
  ])('the shortlist for %j is doubtful: %j', async (message, doubtful) => {
    expect(await retriever.shortlist(message)).toMatchObject({ doubtful });
  });

  test('a follow-up keeps a vaguely put subject that came after a clear one', async () => {
    const earlier = ['review my code', 'something with charts'];
    expect(names(await retriever.search('and the other one', { earlier }))).toContain('spreadsheet');
  });

  test.each(['', ' \n'])('%j finds nothing', async (query) => {
    expect(await retriever.search(query)).toEqual([]);
  });
});

test('embeddings find a skill that shares no word with the request', async () => {
  expect(await retrieverOf(DESCRIPTIONS).search('my puppy is hungry')).toEqual([]);
  expect((await retrieverOf(DESCRIPTIONS, { embedder: model }).search('my puppy is hungry'))[0]?.name).toBe('dog-care');
});

test('meaning outweighs a word that a plain request shares with another skill by chance', async () => {
  const retriever = retrieverOf({ ...DESCRIPTIONS, scheduler: 'Fix a hungry process.' }, { embedder: model });
  const found = await retriever.search('My puppy always seems hungry after we go out in the morning');
  expect(found[0]?.name).toBe('dog-care');
});

test("the opening of a skill's body counts towards its meaning", async () => {
  const body = '```sh\nmake\n```\n# Guide\nKnead the dough, let the loaf rise overnight, and bake it in a hot oven.';
  const retriever = retrieverOf(
    { first: 'House method.', second: 'House method.' },
    { embedder: model },
    { second: body },
  );
  expect((await retriever.search('homemade bread'))[0]?.name).toBe('second');
});

test.each([{ minScore: 85 }, { minScore: Number.NaN }, { limit: 0 }])('%j is refused', async (bad) => {
  expect(() => retrieverOf(DESCRIPTIONS, bad)).toThrow(/must be/);
  await expect(retrieverOf(DESCRIPTIONS).search('pdf', bad)).rejects.toMatchObject({ code: 'invalid-option' });
});
