// What the other Skillbelt packages share. Not part of the public API.
export { Jail } from './jail/jail.ts';
