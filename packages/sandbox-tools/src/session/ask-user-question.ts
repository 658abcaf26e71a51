import * as z from 'zod';
import { EFFECTS } from '../annotations.ts';
import { lazy } from '../lazy.ts';
import { firstBytes, withNotes } from '../output/truncate.ts';
import { defineTool, type Tool, type ToolContext } from '../tool.ts';
import { untilAborted } from '../until-aborted.ts';

const questionSchema = lazy(() =>
  z.object({
    /** The question, as the user should read it. */
    question: z.string().trim().min(1).max(2000),
    /** A label of a word or two. */
    header: z.string().max(100).optional().describe('A label of a word or two'),
    /** The answers to offer. The user may give another. */
    options: z
      .array(z.object({ label: z.string().min(1).max(200), description: z.string().max(2000).optional() }))
      .max(20)
      .optional()
      .describe('Answers to offer. The user may give another'),
    /** Whether the user may choose several options. By default, only one. */
    multiSelect: z.boolean().optional().describe('Whether several options may be chosen'),
  }),
);
const inputSchema = lazy(() => z.object({ questions: z.array(questionSchema()).min(1).max(10) }));

/** One question for the user. */
export type UserQuestion = z.output<ReturnType<typeof questionSchema>>;

/** Free text or a label, several labels, or undefined for a question that the user skips. */
export type UserAnswer = string | readonly string[] | undefined;

/** Answers in the order of the questions or by each question's text, or one text that answers them all. */
export type UserAnswers = readonly UserAnswer[] | Record<string, UserAnswer> | string | undefined;

/** Puts the model's questions to the user. */
export type AskUserHandler = (questions: UserQuestion[], context: ToolContext) => UserAnswers | Promise<UserAnswers>;

/** `AskUserQuestion`: lets the model ask the user, through the host's handler. */
export function askUserQuestionTool({ askUser }: { askUser: AskUserHandler }): Tool {
  return defineTool({
    name: 'AskUserQuestion',
    annotations: EFFECTS.reads,
    description: 'Asks the user, and waits for the answers. Use it for a choice that is theirs to make.',
    inputSchema: inputSchema(),
    async run({ questions }, context) {
      const given = await untilAborted(askUser(questions, context), context.signal);
      const answers = questions.map(({ question }, index) => ({ question, answer: answerTo(given, question, index) }));
      const text = answers.map(({ question, answer }) => `Q: ${question}\nA: ${answer || '(no answer)'}`).join('\n\n');
      const shown = firstBytes(text);
      const content = withNotes(shown, shown !== text && 'The answers are cut short. Ask for a shorter one.');
      return { content, isError: false, details: { answers } };
    },
  });
}

function answerTo(answers: UserAnswers, question: string, index: number): string {
  if (typeof answers === 'string') return answers;
  const byKey = new Map(Object.entries(answers ?? {}));
  return [byKey.get(Array.isArray(answers) ? String(index) : question) ?? []].flat().join(', ');
}
