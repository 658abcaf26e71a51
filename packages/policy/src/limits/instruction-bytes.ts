/** How much of a project's instruction files reaches the prompt by default. */
export const DEFAULT_INSTRUCTION_BYTES = 32 * 1024;
