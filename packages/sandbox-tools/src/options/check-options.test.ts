import { expect, test } from 'vitest';
import { createTree } from '#testing';
import { bashTool, createSandboxTools, readTool, todoWriteTool, webFetchTool } from '../index.ts';

test.each([
  [{ shell: true, sandbox: 'none' }, 'there is no option sandbox. Did you mean shell.sandbox?'],
  [{ shell: { write: true } }, 'there is no option shell.write. Did you mean write?'],
  [{ shell: { netwrok: true } }, 'Did you mean shell.network?'],
  [{ timeout: 5 }, 'Did you mean shell.timeout or web.timeout?'],
  [{ aiignore: false }, 'Did you mean aiIgnore'],
  [{ memory: true }, 'Did you mean memories?'],
  [{ allowWrite: true }, 'Did you mean write?'],
  [{ web: { zzz: 1 } }, 'The options are web.fetch, web.search'],
  [{ constructor: 1 }, 'there is no option constructor'],
  [{ write: 'false' }, 'write must be true or false, not "false".'],
  [{ shell: { sandbox: false } }, 'shell.sandbox must be "none", or an object, not false.'],
  [{ extraAllowedDirectories: '/data' }, 'must be a list of paths'],
  [
    { shell: { env: { TOKEN: 'secret', N: 1 } } },
    'shell.env must be an object of strings, or a function, not this object.',
  ],
])('createSandboxTools refuses %j', (options, message) => {
  expect(() => createSandboxTools({ workspace: createTree(), ...options })).toThrow(
    expect.objectContaining({ code: 'invalid-option', message: expect.stringContaining(message) }),
  );
});

test('a tool that is made alone checks its options too', () => {
  const workspace = createTree();
  expect(() => readTool({ workspace, aiIgnor: 'read' })).toThrow('readTool: there is no option aiIgnor');
  expect(() => bashTool({ workspace, shell: { sandbox: 'none' } })).toThrow('there is no option shell');
  expect(() => webFetchTool({ allowedHosts: [] })).toThrow('allowedPrivateHosts');
  expect(() => readTool(workspace)).toThrow('the options must be an object');
  expect(todoWriteTool().name).toBe('TodoWrite');
});

test("undefined leaves an option unset, and the host's whole environment serves as env", () => {
  const options = { workspace: createTree(), write: undefined, shell: { sandbox: 'none', env: process.env } };
  expect(createSandboxTools(options).map(({ name }) => name)).toContain('Bash');
});
