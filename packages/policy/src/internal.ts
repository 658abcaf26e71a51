// What the other Skillbelt packages share. Not part of the public API.
export { errorCode, errorMessage } from './errors.ts';
export { importPeer } from './import-peer.ts';
