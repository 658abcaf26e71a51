import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createTree, DOT_PNG } from '#testing';
import { startPostgres } from '../../../semantic-index/src/stores/postgres.fixture.ts';
import { createSkillsAgent, postgresConversationStore, sqliteConversationStore } from '../index.ts';
import { project, read } from '../project.fixture.ts';
import { scriptedModel } from '../testing/scripted-model.ts';

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.stop());

const bash = (command) => ({ tool: 'Bash', input: { command } });
const report = ({ user, results }) => `${user}|${results.at(-1).content}`;

/** Each function returns a way to open the same store again, and a way to run SQL on it. */
const STORES = {
  SQLite() {
    const file = join(createTree(), 'new/chats.db');
    const open = (options) => {
      const store = sqliteConversationStore({ file, ...options });
      onTestFinished(() => store[Symbol.dispose]());
      return store;
    };
    return { open, file, sql: (statement) => new DatabaseSync(file).exec(statement) };
  },
  PostgreSQL() {
    const { pool } = postgres;
    onTestFinished(() => pool.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public'));
    return {
      open: (options) => postgresConversationStore({ pool, ...options }),
      sql: (statement) => pool.query(statement),
    };
  },
};

describe.each(Object.entries(STORES))('%s', (_, setUp) => {
  test('two agents that take turns of one conversation at once lose nothing', async () => {
    const { open } = setUp();
    const chatModel = scriptedModel(({ user, results }) => (results.length === 0 ? read('a.txt') : `Re: ${user}`));
    const agents = [0, 1].map(() => createSkillsAgent({ ...project(), chatModel, conversationStore: open() }));
    const sent = Array.from({ length: 10 }, (_, index) => `${index}\0`);
    await Promise.all(sent.map((text, index) => agents[index % 2].chat(text, { conversationId: 'c' })));
    const { messages } = await agents[0].getConversation('c');
    const turns = sent.map((_, index) => [messages[index * 4].content, messages[index * 4 + 3].content[0].text]);
    expect(turns.sort()).toEqual(sent.map((text) => [text, `Re: ${text}`]));
  });

  test('a history keeps its picture and its user until it is ended', async () => {
    const { open } = setUp();
    const chatModel = scriptedModel(() => 'Seen.');
    const agent = () => createSkillsAgent({ ...project(), chatModel, conversationStore: open() });
    const ann = { conversationId: 'c', user: 'ann' };
    await agent().chat([{ type: 'file', mediaType: 'image/png', data: DOT_PNG }], ann);
    for (const user of ['bob', undefined]) {
      await expect(agent().chat('Hi.', { ...ann, user })).rejects.toMatchObject({ code: 'user-mismatch' });
      await expect(agent().getConversation('c', { user })).rejects.toMatchObject({ code: 'user-mismatch' });
    }
    await expect(agent().endConversation('c', { user: 'bob' })).rejects.toMatchObject({ code: 'user-mismatch' });
    await agent().chat('Again.', ann);
    expect(JSON.stringify(chatModel.requests[1].options.prompt)).toContain(DOT_PNG.toBase64());
    await agent().endConversation('c', ann);
    expect(await open().read('c')).toEqual({ messages: [], state: {} });
  });

  test('a holder whose lease has run out can write no more', async () => {
    const { open, sql } = setUp();
    await using stale = await open().hold('c');
    await expect(open().hold('c', AbortSignal.timeout(30))).rejects.toMatchObject({ name: 'TimeoutError' });
    await sql('UPDATE skillbelt_conversations SET held_until = 0');
    await using _next = await open().hold('c');
    await expect(stale.save([{ role: 'user', content: 'Late.' }], {})).rejects.toMatchObject({
      code: 'conversation-lost',
    });
    expect([stale.signal.aborted, (await open().read('c')).messages]).toEqual([true, []]);
  });

  test('a later format is refused', async () => {
    const { open, sql } = setUp();
    await open().read('c');
    await sql('UPDATE skillbelt_conversation_format SET version = 2');
    await expect(open().hold('c')).rejects.toMatchObject({ code: 'conversation-format-unknown' });
  });
});

test("SQLite's file is private", () => {
  const { open, file } = STORES.SQLite();
  open();
  expect(statSync(file).mode & 0o077).toBe(0);
});

describe('with a shell', () => {
  const chat = { conversationId: 'c' };

  test('an idle conversation loses its scratch area, and the model is told once', async () => {
    const look = bash('ls /tmp/note');
    const chatModel = scriptedModel([bash('touch /tmp/note'), 'Made.', look, report, look, report, look, report]);
    await using agent = createSkillsAgent({ ...project({ notes: '' }), chatModel, shell: true, idleTimeout: 100 });
    await agent.chat('One.', chat);
    expect((await agent.chat('/notes', chat)).text).toMatch(/^\/notes\s+<skill.*\|\/tmp\/note/s);
    await vi.waitUntil(() => agent.getState('c').activeSkills.length === 0, 10_000);
    expect((await agent.chat('Three.', chat)).text).toMatch(/scratch area.*is now empty.*No such file/s);
    expect((await agent.chat('Four.', chat)).text).not.toContain('is now empty');
  });

  test('a rule that git has removed still binds the conversation in another agent', async () => {
    const files = project({}, { 'secret.txt': 'hush', '.gitignore': 'secret.txt\n' });
    const script =
      'git init -qb open && git add -A && git commit -qm a && git checkout -qb strict && echo secret.txt > .aiignore && git add -A && git commit -qm b';
    const identity = {
      GIT_AUTHOR_NAME: 'a',
      GIT_AUTHOR_EMAIL: 'a@b',
      GIT_COMMITTER_NAME: 'a',
      GIT_COMMITTER_EMAIL: 'a@b',
    };
    execFileSync('bash', ['-c', script], { cwd: files.workspace, env: { ...process.env, ...identity } });
    const chatModel = scriptedModel([
      bash('git checkout open'),
      report,
      read('secret.txt'),
      report,
      read('secret.txt'),
      report,
    ]);
    const options = { ...files, chatModel, shell: true, write: true, conversationStore: STORES.SQLite().open() };
    await using first = createSkillsAgent(options);
    await first.chat('Switch.', chat);
    await using second = createSkillsAgent(options);
    expect((await second.chat('Read.', chat)).text).not.toContain('hush');
    expect((await second.chat('Read.', { conversationId: 'other' })).text).toContain('hush');
  });
});
