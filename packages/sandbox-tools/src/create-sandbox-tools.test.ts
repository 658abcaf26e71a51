import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTree } from '#testing';
import { createSandboxTools } from './create-sandbox-tools.ts';

const names = (options = {}) => createSandboxTools({ workspace: createTree(), ...options }).map(({ name }) => name);
const NONE = { read: false, list: false, glob: false, grep: false, todos: false };

test('the default tools change nothing, and each can be left out', () => {
  expect(names()).toEqual(['Read', 'ListDirectory', 'Glob', 'Grep', 'TodoWrite']);
  expect(names(NONE)).toEqual([]);
});

test('the other tools are opt-in', () => {
  expect(names({ ...NONE, write: true, askUser: () => [] })).toEqual(['Write', 'Edit', 'AskUserQuestion']);
  expect(names({ ...NONE, memories: true })).toHaveLength(6);
});

test.each([
  [{ workspace: undefined }, 'workspace-not-found'],
  [{ workspace: join(import.meta.dirname, 'absent') }, 'workspace-not-found'],
  [{ aiIgnore: 'readwrite' }, 'invalid-option'],
])('%j throws %s', (options, code) => {
  expect(() => names(options)).toThrow(expect.objectContaining({ code }));
});
