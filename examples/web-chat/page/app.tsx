import type { UIMessage } from 'ai';
import { type ReactNode, Suspense, use } from 'react';
import { createRoot } from 'react-dom/client';
import { Chat } from './chat.tsx';

const USERS = { ann: 'Ann', bob: 'Bob' };
const user = new URLSearchParams(location.search).get('user') ?? 'ann';
const headers = { 'x-user': user };
const stored: Promise<{ modelName: string; messages: UIMessage[] }> = fetch('/api/chat', { headers }).then((response) =>
  response.json(),
);

async function startAgain(): Promise<void> {
  await fetch('/api/chat', { method: 'DELETE', headers });
  location.reload();
}

function App(): ReactNode {
  const { modelName, messages } = use(stored);
  return (
    <>
      <header>
        <h1>Expenses</h1>
        <span className="model">{modelName}</span>
        <nav aria-label="Signed in as">
          {Object.entries(USERS).map(([id, name]) => (
            <a key={id} href={`?user=${id}`} aria-current={id === user}>
              {name}
            </a>
          ))}
        </nav>
        <button type="button" onClick={startAgain}>
          New chat
        </button>
      </header>
      <Chat stored={messages} headers={headers} />
    </>
  );
}

createRoot(document.getElementById('app') as HTMLElement).render(
  <Suspense>
    <App />
  </Suspense>,
);
