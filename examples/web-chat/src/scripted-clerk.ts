import { setTimeout } from 'node:timers/promises';
import type { ChatModel } from '@skillbelt/agent';
import { type ScriptedReply, type ScriptedRequest, scriptedModel } from '@skillbelt/agent/testing';
import { type LanguageModelMiddleware, wrapLanguageModel } from 'ai';

const WORD_MS = 25;

/** Stands in for a live model. It chooses its calls by fixed rules, and builds its answers from what the tools return. */
export function scriptedClerk(): ChatModel {
  const model = scriptedModel((request) => {
    // A server would otherwise keep every request.
    model.requests.length = 0;
    if (request.results.length === 0) return { tool: 'Skill', input: { skill: 'expenses' } };
    return /\b(list|what|which)\b/i.test(request.user) ? list(request) : file(request);
  });
  return wrapLanguageModel({ model, middleware: wordByWord });
}

function list({ results: [, notes] }: ScriptedRequest): ScriptedReply {
  if (!notes) return { tool: 'MemoryView', input: { path: '/memories' } };
  const filed = notes.content.match(/[\w-]+(?=\.md)/g) ?? [];
  return filed.length > 0 ? `You have filed: ${filed.join(', ')}.` : 'You have filed nothing yet.';
}

function file({ user, results: [, policy, saved], options: { prompt } }: ScriptedRequest): ScriptedReply {
  if (!policy) return { tool: 'Read', input: { file_path: '.agents/skills/expenses/references/policy.md' } };
  const [what = ''] = user.split('\n');
  const name =
    what
      .toLowerCase()
      .match(/[a-z]+/g)
      ?.slice(0, 4)
      .join('-') ?? 'expense';
  if (!saved) return { tool: 'MemoryCreate', input: { path: `/memories/${name}.md`, file_text: what } };
  if (saved.content.includes('did not approve')) return 'All right, I have not filed it.';
  if (saved.isError) return `I could not file it: ${saved.content}`;
  const request = prompt.findLast((message) => message.role === 'user');
  const receipt = request?.content.some(({ type }) => type === 'file') ? 'with' : 'without';
  return `Filed, ${receipt} a receipt. The policy says: ${policy.content.replace(/^\s*\d+\t/gm, '').trim()}`;
}

/** Sends a reply a word at a time, as a live model does. */
const wordByWord: LanguageModelMiddleware = {
  async wrapStream({ doStream }) {
    const result = await doStream();
    const words = new TransformStream({
      async transform(part, out) {
        if (part.type !== 'text-delta') return out.enqueue(part);
        for (const delta of part.delta.split(/(?<= )/)) out.enqueue(await setTimeout(WORD_MS, { ...part, delta }));
      },
    });
    return { ...result, stream: result.stream.pipeThrough(words) };
  },
};
