import * as z from 'zod';
import { pathSchema } from '../jail/path-schema.ts';
import { lazy } from '../lazy.ts';
import { offsetSchema } from '../output/page.ts';

export const DEFAULT_RESULTS = 200;
/** More results than this cannot fit in one page. */
export const MAX_RESULTS = 10_000;
/** The longest line that is shown whole, in bytes. */
export const MAX_LINE_BYTES = 500;

/** Names of languages that models use, and ripgrep's own for them. */
const TYPE_ALIASES = new Map([
  ['javascript', 'js'],
  ['golang', 'go'],
  ['c++', 'cpp'],
  ['c#', 'csharp'],
  ['bash', 'sh'],
  ['shell', 'sh'],
  ['text', 'txt'],
]);

const contextLines = lazy(() => z.int().min(0).max(1000).optional());

export const grepSchema = lazy(() =>
  z.object({
    pattern: z
      .string()
      .min(1)
      .max(16_384)
      .refine((pattern) => !pattern.includes('\0'), 'A pattern cannot hold a NUL character.')
      .describe("A regular expression in ripgrep's syntax, which has no look-around and no backreferences"),
    path: pathSchema().optional().describe('A file or a folder; the workspace by default'),
    glob: pathSchema()
      .optional()
      .describe('Search only files that match, such as *.{ts,tsx}, or all others with a leading !'),
    type: z
      .string()
      .regex(/^\.?[\w+#-]*$/)
      .max(64)
      .optional()
      .describe('Search only one ripgrep file type or extension, such as py, rust or tsx'),
    output_mode: z.enum(['content', 'files_with_matches', 'count']).optional().describe('content by default'),
    '-i': z.boolean().optional().describe('Ignore letter case'),
    '-n': z.boolean().optional().describe('Lines are always numbered'),
    '-A': contextLines().describe('Lines to show after each match'),
    '-B': contextLines().describe('Lines to show before each match'),
    '-C': contextLines().describe('Lines to show before and after each match'),
    context: contextLines().describe('The same as -C'),
    multiline: z.boolean().optional().describe('Let a match, and the dot, span lines'),
    head_limit: z
      .int()
      .min(0)
      .optional()
      .describe(`How many lines or files to show; ${DEFAULT_RESULTS} by default, 0 for all that fit`),
    offset: offsetSchema(),
  }),
);

export type GrepInput = z.output<ReturnType<typeof grepSchema>>;

/** The ripgrep flags for what to match and how to print it. No file needs to give more than `wanted` lines. */
export function matchArguments(input: GrepInput, wanted: number): string[] {
  const around = input['-C'] ?? input.context ?? 0;
  const output = {
    content: [
      '--line-number',
      '--column',
      '--byte-offset',
      '--no-context-separator',
      `--before-context=${input['-B'] ?? around}`,
      `--after-context=${input['-A'] ?? around}`,
      `--max-count=${wanted}`,
      `--max-columns=${MAX_LINE_BYTES}`,
      '--max-columns-preview',
    ],
    files_with_matches: ['--count', '--max-count=1'],
    count: ['--count'],
  }[input.output_mode ?? 'content'];
  return [
    ...output,
    '--null',
    '--with-filename',
    '--no-heading',
    '--crlf',
    ...(input['-i'] ? ['--ignore-case'] : []),
    ...(input.multiline ? ['--multiline', '--multiline-dotall'] : []),
    `--regexp=${input.pattern}`,
  ];
}

/** The ripgrep flags for a file type. A name that ripgrep does not know is taken as an extension. */
export function typeArguments(type: string | undefined): string[] {
  if (!type) return [];
  const extension = type.replace(/^\./, '');
  const name = TYPE_ALIASES.get(extension.toLowerCase()) ?? extension.toLowerCase().replace(/[^a-z\d]/g, '0');
  return name === 'all' ? ['--type=all'] : [`--type-add=${name}:*.${extension}`, `--type=${name}`];
}
