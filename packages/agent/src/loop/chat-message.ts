import { SkillbeltError } from '@skillbelt/policy';
import type { UserContent } from 'ai';
import { z } from 'zod';
import type { ApprovalAnswer } from '../config/approval.ts';

/** Text, the AI SDK's content parts (text, pictures and files), or the answers to pending approvals. */
export type ChatMessage = UserContent | { approvals: readonly ApprovalAnswer[] };

const EXPECTED = 'Give text, a list of text, image and file parts, or { approvals: [{ id, approved }] }.';

const answersSchema = z.object({
  approvals: z.array(z.object({ id: z.string(), approved: z.boolean(), reason: z.string().optional() })).min(1),
});

/** The message, checked before it is stored: one that no provider takes would fail every later turn as well. */
export async function readMessage(message: ChatMessage): Promise<ChatMessage> {
  if (typeof message === 'string') return message.trim() ? message : refuse('The message is empty.');
  if (!Array.isArray(message))
    return answersSchema.safeParse(message).data ?? refuse(`This is not a message. ${EXPECTED}`);
  const { userModelMessageSchema } = await import('ai');
  const fault = message.findIndex(
    (part) => !userModelMessageSchema.safeParse({ role: 'user', content: [part] }).success,
  );
  if (fault >= 0) refuse(`Part ${fault + 1} of the message is not one of the AI SDK's content parts. ${EXPECTED}`);
  const parts = message.filter((part) => part.type !== 'text' || part.text.trim());
  return parts.length > 0 ? parts : refuse('The message is empty.');
}

function refuse(cause: string): never {
  throw new SkillbeltError('invalid-message', cause);
}
