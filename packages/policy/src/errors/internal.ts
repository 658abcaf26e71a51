// Helpers for caught errors and for error messages. The other Skillbelt packages import this; it is not public API.

export { checkOptions, isOptionsObject, type OptionRule } from './check-options.ts';
export { errorCode, errorMessage } from './errors.ts';
export { missingPeer } from './missing-peer.ts';
export { nearNames } from './near-names.ts';
