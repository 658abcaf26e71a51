/** The part of the system prompt that tells a model how to use the memory tools. */
export function memoryInstructions(): string {
  return `# Memory

You have a folder of notes, /memories, that lasts from one conversation to the next.

- Before you start a task, call MemoryView to see what is there, and read the notes that bear on it.
- Save what will still matter later: the user's preferences and corrections, decisions and their reasons, and the state of unfinished work. Leave out secrets, and what the project's files already say.
- Keep one topic in each Markdown file, under a name that says what it holds. Update or delete a note that has become wrong, and do not add a second one beside it.
- A note records what was true when it was written. Check it against the present before you rely on it, and let the user's words outrank it.`;
}
