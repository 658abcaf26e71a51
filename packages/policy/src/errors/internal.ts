// Reading caught errors, and wording the advice in our own. It is shared with the other Skillbelt packages, and is not public.

export { checkOptions, isOptionsObject, type OptionRule } from './check-options.ts';
export { errorCode, errorMessage } from './errors.ts';
export { importPeer } from './import-peer.ts';
export { nearNames } from './near-names.ts';
