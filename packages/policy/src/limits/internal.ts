// Reading and cutting within a limit of size. It is shared with the other Skillbelt packages, and is not public.

export { firstBytes } from './first-bytes.ts';
export { DEFAULT_INSTRUCTION_BYTES } from './instruction-bytes.ts';
export { readBounded } from './read-bounded.ts';
