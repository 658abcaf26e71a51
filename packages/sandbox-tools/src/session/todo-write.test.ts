import { expect, test, vi } from 'vitest';
import { todoWriteTool } from './todo-write.ts';

test('the list goes back to the model and on to the host', async () => {
  const onTodos = vi.fn();
  const todos = [
    { content: 'Read', status: 'completed' },
    { content: 'Fix', status: 'in_progress', activeForm: 'Fixing' },
  ];
  expect(await todoWriteTool({ onTodos }).execute({ todos })).toEqual({
    content: '1 of 2 steps completed.\n[x] Read\n[>] Fix',
    isError: false,
    details: { todos },
  });
  expect(onTodos).toHaveBeenCalledWith(todos);
});

test('an unknown status is answered with the known ones', async () => {
  expect((await todoWriteTool().execute({ todos: [{ content: 'a', status: 'done' }] })).content).toContain(
    'in_progress',
  );
});
