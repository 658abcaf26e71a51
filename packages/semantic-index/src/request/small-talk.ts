import { wordKindsOf } from './everyday-words.ts';

/** With the default model, a request nearly always has a skill that is closer than this, and small talk has none. */
const REQUEST_COSINE = 0.3;
/** A courtesy may bring a name or a remark, as in "Thanks, Claude, you are a star". */
const MOST_STRAY_WORDS = 2;

const GO_AHEAD =
  /\b(?:yes|yeah|yep|sure|please|go (?:ahead|on)|do (?:it|that|this|so|the)|continue|proceed|carry on|try|now the|next one)\b/i;
const BACK_REFERENCE =
  /\b(?:that|it|them|those|these|this|other|another|same|again|also|too|instead|next|rest|more)\b|^\W*(?:and|now|then|but|what about|how about)\b/i;

/** Whether a message has no subject of its own, as "hello" and "yes, do that" have none. `cosine` is its best skill's. */
export function hasNoSubject(text: string, cosine: number | undefined): boolean {
  const { all, topical, courtesies, reactions } = wordKindsOf(text);
  const isSocial = all === 0 || courtesies + reactions > 0;
  if (isSocial && topical === 0) return true;
  return cosine !== undefined && cosine < REQUEST_COSINE && topical <= (isSocial ? MOST_STRAY_WORDS : 0);
}

/** Whether a message with no subject only greets, thanks or takes leave, and so does not carry on the work. */
export function isCourtesy(text: string): boolean {
  return wordKindsOf(text).courtesies > 0 && !GO_AHEAD.test(text);
}

/** Whether a message builds on an earlier one, as "now do the other file" does. */
export function refersBack(text: string): boolean {
  return BACK_REFERENCE.test(text) || wordKindsOf(text).topical === 0;
}
