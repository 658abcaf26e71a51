// Reading and truncating within a size limit. The other Skillbelt packages import this; it is not public API.

export { firstBytes } from './first-bytes.ts';
export { DEFAULT_INSTRUCTION_BYTES } from './instruction-bytes.ts';
export { readBounded } from './read-bounded.ts';
