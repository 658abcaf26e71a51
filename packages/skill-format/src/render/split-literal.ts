const FENCED =
  /^[ \t>]*(?:(?:[-*+]|\d+[.)]) +)?(?<fence>`{3,}(?![^\n]*`)|~{3,})[\s\S]*?(?:^[ \t>]*\k<fence>[`~]*[ \t]*$|(?![\s\S]))/;
/** After an empty line. A nested list is indented too, and is no code. */
const INDENTED = /(?<=\n\r?\n)(?:(?: {4}|\t)(?![ \t]*(?:[-*+]|\d+[.)]) ).*(?:\r?\n|$))+/;
const INLINE = /(?<!`)(?<ticks>`{1,3})(?!`)(?:.|\r?\n(?!\s*\n)){1,2000}?(?<!`)\k<ticks>(?!`)/;
/** As in Pandoc, a formula starts and ends beside its dollar signs, and no word or digit follows the last. */
const FORMULA = /\$\$(?:.|\n(?!\n)){1,2000}?\$\$|\$\d(?:[^$\n`]*[^\s$`("'])?\$(?![\w{])/;
const PRICE =
  /(?!\$[01]-\$[12]\b)\$\d(?:[-–]\$?\d|\+| ?[x×*] ?\d|\/(?:mo|month|yr|year|day|hr|hour|user|seat)\b| (?:per|each|an?(?= (?:day|week|month|year))|million|billion|USD|dollars?|off|fee)\b)/;
const AFTER_PRICE_WORD =
  /\b(?:costs?|costing|prices?d?|pay|pays|charges?|fee|budget|spend|worth):?(?: (?:is|at|about|only))* \$\d/;

const LITERAL = new RegExp(
  [FENCED, INDENTED, INLINE, FORMULA, PRICE, AFTER_PRICE_WORD].map(({ source }) => source).join('|'),
  'gim',
);

/** Splits Markdown into prose and the parts in which `$1` means something of its own: code, formulas and prices. */
export function splitLiteral(body: string): { text: string; isLiteral: boolean }[] {
  const parts: { text: string; isLiteral: boolean }[] = [];
  let end = 0;
  for (const { 0: text, index } of body.matchAll(LITERAL)) {
    parts.push({ text: body.slice(end, index), isLiteral: false }, { text, isLiteral: true });
    end = index + text.length;
  }
  return [...parts, { text: body.slice(end), isLiteral: false }];
}
