import { imageDimensionsFromData } from 'image-dimensions';
import { describe, expect, test } from 'vitest';
import startVips from 'wasm-vips';
import { DOT_PNG } from '#testing';
import { project, refusal } from '../../tools.fixture.ts';

const vips = await startVips({ dynamicLibraries: [] });
const read = (file_path, content, input = {}) =>
  project({ [file_path]: content }).call('Read', { file_path, ...input });
const sizes = ({ media }) =>
  media.map(({ data }) => imageDimensionsFromData(Uint8Array.fromBase64(data))).map((s) => `${s.width}x${s.height}`);

describe('a picture', () => {
  test.each(['png', 'jpeg', 'gif', 'webp'])('in %s is passed on as it is, whatever its name', async (type) => {
    const bytes = vips.Image.black(30, 20).writeToBuffer(`.${type}`);
    expect(await read('shot.dat', bytes)).toMatchObject({
      content: expect.stringContaining('30x20'),
      media: [{ mediaType: `image/${type}`, data: bytes.toBase64() }],
    });
  });

  test('with too many pixels is scaled down, and a full-page screenshot comes in legible parts', async () => {
    expect(sizes(await read('page.png', vips.Image.black(2550, 3300).pngsaveBuffer()))).toEqual(['1545x2000']);
    expect(sizes(await read('tall.png', vips.Image.black(800, 4500).pngsaveBuffer()))).toEqual([
      '800x2000',
      '800x2000',
      '800x500',
    ]);
  });

  test('with too many bytes is compressed', async () => {
    const noise = vips.Image.gaussnoise(2000, 2000).cast('uchar').pngsaveBuffer({ compression: 0 });
    const { media } = await read('noise.png', noise);
    expect(noise.toBase64().length).toBeGreaterThan(5e6);
    expect(media[0].data.length).toBeLessThan(5e6);
  });

  test('that is animated becomes its first frame', async () => {
    const frames = vips.Image.black(10, 10).join(vips.Image.black(10, 10).add(255), 'vertical').cast('uchar');
    expect(await read('a.gif', frames.gifsaveBuffer({ page_height: 10 }))).toMatchObject({
      media: [{ mediaType: 'image/png' }],
    });
  });

  test('that is half written is refused', async () => {
    const whole = vips.Image.gaussnoise(100, 100).cast('uchar').pngsaveBuffer();
    expect(await read('a.png', whole.subarray(0, 3000))).toMatchObject(refusal('binary-file'));
  });
});

function pdf(...texts) {
  const pages = texts.flatMap((text, index) => {
    const stream = `BT /F 12 Tf 20 100 Td (${text}) Tj ET`;
    return [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 200 200] /Contents ${5 + 2 * index} 0 R /Resources << /Font << /F 3 0 R >> >> >>`,
      `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
    ];
  });
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${texts.length} /Kids [${texts.map((_, index) => `${4 + 2 * index} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
    ...pages,
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return `%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF`;
}

describe('a PDF', () => {
  const report = pdf('Alpha', '', 'Gamma');

  test('is its text by page, and says when a page has none', async () => {
    expect((await read('a.pdf', report)).content).toMatch(
      /^--- Page 1 of 3 ---\nAlpha\n.*no text.*Page 3 of 3 ---\nGamma$/s,
    );
  });

  test.each([{ pages: '3' }, { pages: 3 }, { pages: '3-9' }, { pages: '3-' }, { offset: 3 }])(
    'takes %j',
    async (input) => {
      expect((await read('a.pdf', report, input)).content).toBe('--- Page 3 of 3 ---\nGamma');
    },
  );

  test('says how to continue, or what is wrong', async () => {
    expect((await read('a.pdf', report, { limit: 1 })).content).toContain('Continue with offset=2');
    expect(await read('a.pdf', report, { pages: '4' })).toMatchObject(refusal('offset-past-end'));
    expect(await read('a.pdf', '%PDF-1.7\nbroken')).toMatchObject(refusal('binary-file'));
    expect(await read('a.txt', 'text', { pages: '1' })).toMatchObject(refusal('invalid-input'));
  });
});

describe('a notebook', () => {
  const plot = {
    output_type: 'display_data',
    data: { 'image/png': `${DOT_PNG.toBase64()}\n`, 'text/plain': 'Figure' },
  };
  const code = (source, ...outputs) => ({ cell_type: 'code', source, outputs });

  test('is its cells, with plots as pictures and no base64 in the text', async () => {
    const cells = [
      { cell_type: 'markdown', source: ['# Title\n', `![](data:image/png;base64,${DOT_PNG.toBase64()})`] },
      code(['plot(x)'], { output_type: 'stream', text: ['one\n', 'two\n'] }, plot),
      code('1 / 0', { ename: 'ZeroDivisionError', evalue: 'by zero', traceback: ['\x1b[31mline 1\x1b[0m'] }),
    ];
    const { content, media } = await read('a.ipynb', JSON.stringify({ cells }));
    expect(content).toMatch(/# Title.*Cell 2 \(code\) ---\nplot\(x\)\n--- Output ---\none\ntwo\n.*by zero\nline 1$/s);
    expect(content).not.toContain(DOT_PNG.toBase64());
    expect(media).toEqual([{ mediaType: 'image/png', data: DOT_PNG.toBase64() }]);
  });

  test('with many plots comes in pages', async () => {
    const { content, media } = await read('a.ipynb', JSON.stringify({ cells: Array(7).fill(code('plot()', plot)) }));
    expect(media).toHaveLength(5);
    expect(content).toContain('Continue with offset=6');
  });

  test('that does not parse is shown as text', async () => {
    expect((await read('a.ipynb', '<<<<<<< HEAD')).content).toBe('1\t<<<<<<< HEAD');
  });
});
