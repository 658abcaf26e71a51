const OPENING_LENGTH = 600;
/** A shorter text, such as a lone heading, says less than the description does. */
const SHORTEST_OPENING = 60;
/** The prose is looked for in this much of a body. */
const SEARCHED_LENGTH = 8000;

const CODE_BLOCK = /^(```|~~~).*?(?:^\1|(?!.))/gms;
const UNREAD = /<!--.*?-->|\]\([^)]*\)|https?:\S+/gs;
const MARKUP = /[#*_`|>[\]]+|-{2,}|^[ \t]*-/gm;

/** The first prose of a skill's body, without code, addresses and Markdown's marks. It is empty if there is too little. */
export function openingOf(body: string): string {
  const prose = body.slice(0, SEARCHED_LENGTH).replace(CODE_BLOCK, '').replace(UNREAD, ' ').replace(MARKUP, ' ');
  const opening = prose.replace(/\s+/g, ' ').trim().slice(0, OPENING_LENGTH);
  return opening.length < SHORTEST_OPENING ? '' : opening;
}
