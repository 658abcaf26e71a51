import * as z from 'zod';
import { EFFECTS } from '../annotations.ts';
import { lazy } from '../lazy.ts';
import { firstBytes } from '../output/truncate.ts';
import { defineTool, type Tool } from '../tool.ts';

const todoSchema = lazy(() =>
  z.object({
    /** The step, such as "Run the tests". */
    content: z.string().trim().min(1).max(1000).describe('The step, such as "Run the tests"'),
    /** How far the step has come. */
    status: z.enum(['pending', 'in_progress', 'completed']),
    /** The step while it runs, such as "Running the tests". */
    activeForm: z.string().max(1000).optional().describe('The step while it runs, such as "Running the tests"'),
    /** An id, which some models send without being asked. It is only passed on. */
    id: z.coerce.string().optional(),
    /** A priority, which some models send without being asked. It is only passed on. */
    priority: z.string().optional(),
  }),
);
const inputSchema = lazy(() =>
  z.object({
    todos: z.array(todoSchema()).max(200).describe('The whole list, which replaces the last'),
  }),
);
const MARKS = { pending: '[ ]', in_progress: '[>]', completed: '[x]' };

/** One step of the model's plan. */
export type Todo = z.output<ReturnType<typeof todoSchema>>;

/** The options of `TodoWrite`. */
export interface TodoOptions {
  /** Gets the whole list each time that the model changes it. None by default. */
  onTodos?: ((todos: Todo[]) => unknown) | undefined;
}

/** `TodoWrite`: the model's plan. Each call carries the whole list, so it lives in the conversation and nowhere else. */
export function todoWriteTool({ onTodos }: TodoOptions = {}): Tool {
  return defineTool({
    name: 'TodoWrite',
    annotations: EFFECTS.reads,
    description:
      'Keeps the plan for a task of several steps. Send the whole list each time. ' +
      'Mark a step in_progress when you start it, and completed as soon as it is done.',
    inputSchema: inputSchema(),
    async run({ todos }) {
      await onTodos?.(todos);
      const done = todos.filter(({ status }) => status === 'completed').length;
      const lines = todos.map(({ content, status }) => `${MARKS[status]} ${content}`);
      const content = firstBytes([`${done} of ${todos.length} steps completed.`, ...lines].join('\n'));
      return { content, isError: false, details: { todos } };
    },
  });
}
