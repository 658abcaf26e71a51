import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { type ChatAgent, SkillbeltError } from '@skillbelt/agent';
import { toAiSdkAgent } from '@skillbelt/agent/ai-sdk';
import { pipeAgentUIStreamToResponse } from 'ai';
import { build } from 'esbuild';

const PAGE = join(import.meta.dirname, '../page');
const USERS = ['ann', 'bob'];
const MAX_BODY_BYTES = 20_000_000;
const POLICY = "default-src 'self'; img-src data:; frame-ancestors 'none'";

/** Serves the page, and one conversation for each user at `/api/chat`. */
export async function chatServer(agent: ChatAgent, modelName: string): Promise<Server> {
  const files = await pageFiles();

  async function chat(request: IncomingMessage, response: ServerResponse, user: string): Promise<unknown> {
    const conversationId = `${user}/main`;
    const conversation = toAiSdkAgent(agent, { conversationId, user });
    if (request.method === 'GET')
      return response.end(JSON.stringify({ modelName, messages: await conversation.uiMessages() }));
    if (request.method === 'DELETE') return agent.endConversation(conversationId, { user }).then(() => response.end());
    if (!(Number(request.headers['content-length']) <= MAX_BODY_BYTES))
      return response.writeHead(413).end('The message is too large.');

    const left = new AbortController();
    response.on('close', () => left.abort());
    const { messages } = (await json(request)) as { messages: unknown[] };
    return pipeAgentUIStreamToResponse({
      response,
      agent: conversation,
      uiMessages: messages,
      abortSignal: left.signal,
      onError: publicMessage,
      redactToolErrors: false,
    });
  }

  return createServer((request, response) => {
    const file = files.get(request.url?.split('?')[0] ?? '');
    const user = authenticate(request);
    // Any other name for this address is another site's.
    if (!/^(127\.0\.0\.1|localhost):\d+$/.test(request.headers.host ?? '')) response.writeHead(421).end();
    else if (file)
      response.writeHead(200, { 'content-type': file.type, 'content-security-policy': POLICY }).end(file.text);
    else if (request.url !== '/api/chat') response.writeHead(404).end();
    else if (!user) response.writeHead(401).end('Sign in first.');
    else
      chat(request, response, user).catch((error) => {
        if (!response.headersSent) response.statusCode = error instanceof SkillbeltError ? 400 : 500;
        response.end(publicMessage(error));
      });
  });
}

/** This example believes whatever the page says. A real service checks its own session here. */
function authenticate({ headers }: IncomingMessage): string | undefined {
  return USERS.find((user) => user === headers['x-user']);
}

function publicMessage(error: unknown): string {
  if (error instanceof SkillbeltError) return error.message;
  console.error(error);
  return "Something failed. The server's log has the cause.";
}

async function pageFiles(): Promise<Map<string, { type: string; text: string }>> {
  const { outputFiles } = await build({
    entryPoints: [join(PAGE, 'app.tsx')],
    bundle: true,
    minify: true,
    write: false,
  });
  return new Map([
    ['/', { type: 'text/html; charset=utf-8', text: readFileSync(join(PAGE, 'index.html'), 'utf8') }],
    ['/style.css', { type: 'text/css', text: readFileSync(join(PAGE, 'style.css'), 'utf8') }],
    ['/app.js', { type: 'text/javascript', text: outputFiles[0]?.text ?? '' }],
  ]);
}
