import { McpServer } from '@modelcontextprotocol/server';
import { type SkillSource, SkillsExtension } from '@modelcontextprotocol/server/ext/skills';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { registerMcpTools } from '@skillbelt/sandbox-tools/mcp';
import manifest from '../../package.json' with { type: 'json' };
import type { SharedState } from '../catalog/shared-state.ts';
import type { Snapshot } from '../catalog/snapshot.ts';
import { memoized } from '../conversation/memoized.ts';
import { openConversation } from '../loop/open-conversation.ts';
import { serverInstructions } from './fitted-texts.ts';
import { LiveCatalog } from './live-catalog.ts';
import { servedTools } from './served-tools.ts';
import { skillSource } from './skill-source.ts';

/** How often a server looks for a changed catalog, to tell a client that is not asking. */
const POLL_MS = 2000;

/** Makes servers of the tools and the skills extension. Each is one conversation. */
export function serverFactory(shared: SharedState, warn: (message: string) => void): () => McpServer {
  const catalog = new LiveCatalog(shared, warn);
  const sourceOf = memoized((snapshot: Snapshot) => skillSource(snapshot, warn));
  const source = (): SkillSource => sourceOf(catalog.current());
  const skills = new SkillsExtension({
    source: {
      list: (...args) => source().list(...args),
      get: (...args) => source().get(...args),
      read: (...args) => source().read(...args),
    },
    onWarning: ({ path, message }) => warn(`${path}: ${message}`),
  });
  return () => {
    let announced = catalog.current();
    const server = new McpServer(
      { name: 'skillbelt', version: manifest.version },
      { instructions: serverInstructions(shared), extensions: [skills] },
    );
    const conversation = openConversation(shared);
    registerMcpTools(server, servedTools(conversation, catalog));
    const poll = setInterval(() => {
      if (catalog.current() !== announced) server.sendToolListChanged();
      announced = shared.snapshot;
    }, POLL_MS).unref();
    server.server.onclose = () => {
      clearInterval(poll);
      conversation[Symbol.asyncDispose]().catch((error) => warn(errorMessage(error)));
    };
    return server;
  };
}
