// What the other Skillbelt packages share. Not part of the public API.
export { Jail } from './jail/jail.ts';
export type { Operation } from './jail/options.ts';
export { untilAborted } from './until-aborted.ts';
