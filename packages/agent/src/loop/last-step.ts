import { type LanguageModelMiddleware, wrapLanguageModel } from 'ai';
import type { ChatModel } from '../config/model-options.ts';

/** What the model reads before the last call of a turn. */
export const LAST_STEP_NOTE =
  'This turn has reached its step limit, so call no more tools. Tell the user what is done and what is left.';

const isCall = ({ type }: { type: string }): boolean => type === 'tool-call' || type.startsWith('tool-input');

/** Some servers ignore `toolChoice`, and the AI SDK would then throw the reply away with its calls. */
const withoutCalls: LanguageModelMiddleware = {
  async wrapGenerate({ doGenerate }) {
    const result = await doGenerate();
    return { ...result, content: result.content.filter((part) => !isCall(part)) };
  },
  async wrapStream({ doStream }) {
    const result = await doStream();
    const filter = new TransformStream({ transform: (part, out) => (isCall(part) ? undefined : out.enqueue(part)) });
    return { ...result, stream: result.stream.pipeThrough(filter) };
  },
};

/** The settings of a turn's last call. The tool definitions stay, so that the provider's cache holds. */
export function lastStepSettings(model: ChatModel): { model: ChatModel; toolChoice: 'none' } {
  return { model: wrapLanguageModel({ model, middleware: withoutCalls }), toolChoice: 'none' };
}
