import { hash, randomUUID } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { realPathIfPossible } from '@skillbelt/policy/internal/paths';
import type { SkillsAgentOptions } from '../../config/agent-options.ts';
import { textOf } from '../../loop/history.ts';
import { sqliteConversationStore } from '../../store/sqlite-store.ts';
import { counted, note, oneLine } from '../terminal.ts';

const PREVIEW_WIDTH = 100;

/** The conversation of one `chat` command. */
export interface SavedChat extends Disposable {
  options: Pick<SkillsAgentOptions, 'conversationStore' | 'defaultConversationId'>;
  /** Makes it the one that a bare `--resume` goes on with in this workspace. */
  makeLatest(): void;
}

/** Skillbelt's folder in the user's state folder. A relative setting would lead into the workspace. */
export function chatFolder(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  const named = [XDG_STATE_HOME, process.platform === 'win32' ? LOCALAPPDATA : undefined];
  return join(named.find((folder) => folder && isAbsolute(folder)) ?? join(homedir(), '.local', 'state'), 'skillbelt');
}

/** A new chat, or the one that `--resume` names. Where nothing can be saved, a new chat still works. */
export async function openSavedChat(workspace: string, resume: string | true | undefined): Promise<SavedChat> {
  try {
    return await open(workspace, resume);
  } catch (error) {
    if (resume) throw error;
    note(`This chat is not saved: ${errorMessage(error)}`, 'yellow');
    return {
      options: { defaultConversationId: 'unsaved' },
      makeLatest: () => undefined,
      [Symbol.dispose]: () => undefined,
    };
  }
}

async function open(workspace: string, resume: string | true | undefined): Promise<SavedChat> {
  const store = sqliteConversationStore({ file: join(chatFolder(), 'chats.db') });
  const latest = join(chatFolder(), `latest-${hash('sha256', realPathIfPossible(workspace)).slice(0, 16)}`);
  const named = resume === true ? existsSync(latest) && readFileSync(latest, 'utf8') : resume;
  const id = named || randomUUID().slice(-12);
  const requests = (await store.read(id)).messages.filter(({ role }) => role === 'user');
  const last = requests.at(-1);
  if (resume && !last) {
    const which = resume === true ? 'for this workspace' : `with the id "${resume}"`;
    throw new SkillbeltError('conversation-unknown', `There is no saved chat ${which}. Start one without --resume.`);
  }
  const preview = last && oneLine(textOf(last.content), PREVIEW_WIDTH);
  note(preview ? `Chat ${id}, after ${counted(requests.length, 'message')}. The last was: ${preview}` : `Chat ${id}.`);
  return {
    options: { conversationStore: store, defaultConversationId: id },
    makeLatest: () => writeFileSync(latest, id),
    [Symbol.dispose]: store[Symbol.dispose],
  };
}
