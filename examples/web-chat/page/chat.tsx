import { useChat } from '@ai-sdk/react';
import {
  convertFileListToFileUIParts,
  DefaultChatTransport,
  type FileUIPart,
  lastAssistantMessageIsCompleteWithApprovalResponses,
  type UIMessage,
} from 'ai';
import { type ReactNode, useState } from 'react';
import { Part } from './part.tsx';

interface ChatProps {
  stored: UIMessage[];
  headers: Record<string, string>;
}

export function Chat({ stored, headers }: ChatProps): ReactNode {
  const [files, setFiles] = useState<FileUIPart[]>([]);
  const { messages, sendMessage, addToolApprovalResponse, status, stop, error } = useChat({
    messages: stored,
    transport: new DefaultChatTransport({
      headers,
      // The server has the history, so earlier pictures need not travel again.
      prepareSendMessagesRequest: ({ messages }) => ({ body: { messages: messages.slice(-1) } }),
    }),
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
  });
  const isBusy = status === 'submitted' || status === 'streaming';

  function send(form: FormData): void {
    const text = String(form.get('text')).trim();
    if (isBusy || (!text && files.length === 0)) return;
    sendMessage({ text, files });
    setFiles([]);
  }

  return (
    <>
      <main aria-live="polite" aria-busy={isBusy}>
        <div className="messages">
          {messages.length === 0 && (
            <p className="hint">Attach a receipt and say what it was for, or ask “What have I filed?”</p>
          )}
          {messages.map((message) => (
            <article key={message.id} className={message.role}>
              {message.parts.map((part, index) => (
                <Part
                  key={index}
                  part={part}
                  answer={message === messages.at(-1) ? addToolApprovalResponse : undefined}
                />
              ))}
            </article>
          ))}
          {error && <p role="alert">{error.message}</p>}
        </div>
      </main>
      <form action={send}>
        <label className="attach">
          {files[0]?.filename ?? 'Attach'}
          <input
            type="file"
            accept="image/*"
            onChange={({ target }) => convertFileListToFileUIParts(target.files ?? undefined).then(setFiles)}
          />
        </label>
        <input name="text" aria-label="Message" placeholder="Lunch with a client, 36 euros" autoComplete="off" />
        {isBusy ? (
          <button key="stop" type="button" onClick={stop}>
            Stop
          </button>
        ) : (
          <button key="send" type="submit" className="primary">
            Send
          </button>
        )}
      </form>
    </>
  );
}
