// One process of a web service. It takes turns from its parent, and keeps the conversations in PostgreSQL.
import { createSkillsAgent, postgresConversationStore } from '@skillbelt/agent';
import { scriptedModel } from '@skillbelt/agent/testing';
import pg from 'pg';
import type { Progress, Turn } from './server.ts';

const { connection, workspace } = JSON.parse(process.argv[2] ?? '{}');
const chatModel = scriptedModel(({ user, results }) => {
  chatModel.requests.length = 0;
  const todos = [{ content: user, status: 'pending' }];
  return results.length < 2 ? { tool: 'TodoWrite', input: { todos } } : `Done: ${user}`;
});
const conversationStore = postgresConversationStore({ pool: new pg.Pool(connection), lease: 5000 });
const agent = createSkillsAgent({ chatModel, workspace, sourceMode: 'replace', conversationStore });
const report = (progress: Progress): unknown => process.send?.(progress);

process.on('message', async ({ conversationId, text }: Turn) => {
  await agent.chat(text, { conversationId, onEvent: ({ type }) => type === 'step' && report({ text, isLast: false }) });
  report({ text, isLast: true });
});
