import { wordsOf } from '../keywords/words.ts';

/** Words that people use whatever the subject. They are rare in technical writing, which BM25 mistakes for meaning. */
const EVERYDAY = `
  able above actually after afternoon afterwards again against ages ago ahead all almost alone along already alright
  although always am among another any anybody anyone anything anyway anywhere apart around ask away awful back bad
  basically because become before begin behind believe best better between big bit boss both bring bunch buy came
  cannot certain clear come couldn couple currently day decent definitely didn different doesn doing done down during
  each early easy either else enough entire even evening ever every everybody everyone everything everywhere exactly
  fairly far feel felt few figure find fine first forever forget four friday friend full further gave get give given
  go goes going gone good got great guess guy hadn half happen happy hard hasn haven having hear heard her hers him
  his honestly hope hour huge idea instead isn itself keep kept kind knew know known last lately later least leave
  left less let like likely little long look lose lost lot love made make many matter maybe mean mine minute miss
  moment monday month more morning most mostly much myself near nearly never new next nice night nobody none nothing
  now off often old once one only other ours out own people perhaps person pick piece pile place plenty possible
  pretty probably proper properly put quick quickly quite rather ready real really right said same saturday saw say
  see seem seen seven several shouldn show simply since six five some somebody somehow someone something sometimes
  somewhere soon sort start still stop stuff such sunday suppose sure take taken talk tell ten thing think though
  thought three through thursday time today together told tomorrow tonight too took totally tried try tuesday turn
  twenty two under understand unless until up usually very wait wasn way wednesday week well went weren whatever
  whenever whether while whole whose wish within without won wonder work worth wouldn wrong year yes yesterday yet`;

/** Words that greet, thank or take leave. */
const COURTESY = `
  afternoon appreciate bye cheers ciao danke evening farewell goodbye goodnight gracias grateful grazie greetings hallo
  hello hey hi hiya hola howdy merci morning night obrigado regards ta thank thx ty weekend welcome yo`;

/** Words that react to the last answer, and those that only fill out a courtesy. */
const REACTION = `
  agreed ahead alright amazing apologies awesome brilliant care continue cool done excellent fantastic fine good got great
  haha job later lol lovely meet mind mistake nice nope ok okay perfect proceed sense sorry sounds super sure sweet
  tomorrow understood wonderful worries wow yeah yep yes`;

const stemsOf = (words: string): ReadonlySet<number> => new Set(wordsOf(words).map(({ stem }) => stem));
const [everyday, courtesy, reaction] = [stemsOf(EVERYDAY), stemsOf(COURTESY), stemsOf(REACTION)];

/** How many words of each kind a message has, stop words apart. */
export interface WordKinds {
  all: number;
  /** Those that may name a subject. */
  topical: number;
  courtesies: number;
  reactions: number;
}

/** Sorts the words of an English message into kinds. In another language nearly all are topical. */
export function wordKindsOf(text: string): WordKinds {
  const stems = wordsOf(text).map(({ stem }) => stem);
  return {
    all: stems.length,
    topical: stems.filter((stem) => !everyday.has(stem) && !courtesy.has(stem) && !reaction.has(stem)).length,
    courtesies: stems.filter((stem) => courtesy.has(stem)).length,
    reactions: stems.filter((stem) => reaction.has(stem)).length,
  };
}
