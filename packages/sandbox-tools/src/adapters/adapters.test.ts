import { once } from 'node:events';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { createTree, DOT_PNG } from '#testing';
import { createSandboxTools } from '../create-sandbox-tools.ts';
import { defineTool } from '../tool.ts';
import { toLangChainTools } from './langchain.ts';
import { toMcpTools } from './mcp.ts';
import { SDK_LOOPS } from './sdk-loops.fixture.ts';

const read = (file_path) => ({ name: 'Read', input: { file_path } });
const custom = (run) => defineTool({ name: 'Custom', description: 'Before.', inputSchema: z.object({}), run });
const CUSTOM_CALL = { name: 'Custom', input: {} };

function allTools() {
  const workspace = createTree({
    '.aiignore': '.env',
    '.env': 'hunter2',
    'a.txt': 'hello',
    'b.txt': 'one\ntwo',
    'dot.png': DOT_PNG,
  });
  return createSandboxTools({ workspace, write: true, shell: true, web: true, memories: true, askUser: vi.fn() });
}

describe.each(Object.entries(SDK_LOOPS))('%s', (sdk, loop) => {
  test('the model sees every tool, with optional fields optional', async () => {
    const tools = allTools();
    const seen = await loop(tools, []);
    expect(seen.tools).toMatchObject(
      tools.map(({ name, description }) => ({ name, description, schema: { type: 'object' } })),
    );
    expect(seen.tools.find(({ name }) => name === 'Bash').schema.required).toEqual(['command']);
  });

  test("results, a denial's reason and the cause of invalid input reach the model", async () => {
    const steps = [[read('a.txt'), read('.env')], { name: 'Bash', input: { command: 'cat a.txt' } }, read(7)];
    expect((await loop(allTools(), steps)).results).toEqual([
      { text: expect.stringContaining('hello'), isError: false },
      { text: expect.stringContaining('.aiignore line 1'), isError: true },
      { text: 'hello', isError: false },
      { text: expect.stringContaining('file_path'), isError: true },
    ]);
  });

  test('a picture reaches the model as a picture', async () => {
    const [{ text, pictures }] = (await loop(allTools(), [read('dot.png')])).results;
    expect(pictures).toEqual([['image/png', DOT_PNG.toBase64()]]);
    expect(text).toMatch(/^A PNG picture of 1x1 pixels/);
  });

  test('an input whose meaning is clear is taken, and an unknown one is refused by name', async () => {
    const steps = [
      { name: 'Read', input: { file_path: 'b.txt', offset: '2', limit: null } },
      { name: 'Grep', input: { pattern: 'HELLO', '-i': 'true', description: 'A remark.' } },
      { name: 'Bash', input: { command: 'rm a.txt', cwd: 'sub' } },
    ];
    expect((await loop(allTools(), steps)).results).toEqual([
      { text: '2\ttwo', isError: false },
      { text: 'a.txt:1:hello', isError: false },
      { text: expect.stringContaining('Unknown input "cwd"'), isError: true },
    ]);
  });

  test('no schema has a keyword that a model server refuses', async () => {
    const schemas = (await loop(allTools(), [])).tools.map(({ schema }) => schema);
    expect(JSON.stringify(schemas)).not.toMatch(/maxLength|maxItems|exclusiveM|"pattern":"|\$schema|9007199/);
  });

  test('details stay with the host', async () => {
    const tool = custom(() => ({ content: 'shown', isError: false, details: { secret: 'hunter2' } }));
    expect((await loop([tool], [CUSTOM_CALL])).results).toEqual([{ text: 'shown', isError: false }]);
  });

  test('a description that changes is followed, where the SDK allows it', async () => {
    const tool = custom(() => Object.assign(tool, { description: 'After.' }).name);
    expect((await loop([tool], [CUSTOM_CALL])).tools[0].description).toBe(sdk === 'Anthropic' ? 'Before.' : 'After.');
  });

  test('an abort reaches the tool', async () => {
    const controller = new AbortController();
    const heard = vi.fn(() => 'aborted');
    const tool = custom((_input, { signal }) => {
      setTimeout(() => controller.abort());
      return once(signal, 'abort').then(heard);
    });
    await Promise.allSettled([loop([tool], [CUSTOM_CALL], controller.signal)]);
    await expect.poll(() => heard).toHaveBeenCalledOnce();
  });
});

test('descriptor and handler pairs are plain MCP data', async () => {
  const [{ descriptor, handler }] = toMcpTools([custom(() => 'ran')]);
  expect(JSON.parse(JSON.stringify(descriptor))).toEqual({
    name: 'Custom',
    description: 'Before.',
    inputSchema: { type: 'object', properties: {}, required: [] },
  });
  expect(await handler(undefined)).toEqual({ content: [{ type: 'text', text: 'ran' }], isError: false });
});

test('a LangChain model on Chat Completions is told that it gets no picture', async () => {
  const state = { messages: [{ type: 'ai', response_metadata: { finish_reason: 'tool_calls' } }] };
  const call = { type: 'tool_call', id: 'call', name: 'Read', args: { file_path: 'dot.png' } };
  expect((await toLangChainTools(allTools())[0].invoke(call, { state })).content).toMatch(/takes no pictures/);
});
