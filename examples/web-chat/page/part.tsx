import type { ChatAddToolApproveResponseFunction, DynamicToolUIPart, UIMessage } from 'ai';
import type { ReactNode } from 'react';

const STATES: Record<DynamicToolUIPart['state'], string> = {
  'input-streaming': 'running',
  'input-available': 'running',
  'approval-requested': 'waiting',
  'approval-responded': 'answered',
  'output-available': 'done',
  'output-error': 'failed',
  'output-denied': 'refused',
};

interface PartProps<Shown> {
  part: Shown;
  /** Absent once a later message has refused whatever waited. */
  answer: ChatAddToolApproveResponseFunction | undefined;
}

export function Part({ part, answer }: PartProps<UIMessage['parts'][number]>): ReactNode {
  if (part.type === 'text') return part.text && <p>{part.text}</p>;
  if (part.type === 'file') return <img src={part.url} alt={part.filename ?? 'Attachment'} />;
  if (part.type === 'custom' && part.kind === 'skillbelt.skill')
    return <span className="skill">Skill: {String(part.providerMetadata?.skillbelt?.name)}</span>;
  // A skill that loaded has its own part.
  const isCall = part.type === 'dynamic-tool' && (part.toolName !== 'Skill' || part.state !== 'output-available');
  return isCall && <Call part={part} answer={answer} />;
}

function Call({ part, answer }: PartProps<DynamicToolUIPart>): ReactNode {
  const isAsking = part.state === 'approval-requested' && answer;
  const state = part.state === 'approval-requested' && !answer ? 'refused' : STATES[part.state];
  return (
    <details className={`call ${state}`} open={Boolean(isAsking)}>
      <summary>
        <b>{part.toolName}</b>
        <code>{String(Object.values(Object(part.input))[0] ?? '')}</code>
        <span>{state}</span>
      </summary>
      <pre>{String(part.output ?? part.errorText ?? JSON.stringify(part.input, null, 2))}</pre>
      {isAsking && (
        <footer>
          This call needs your approval.
          <button type="button" onClick={() => answer({ id: part.approval.id, approved: false })}>
            Refuse
          </button>
          <button type="button" className="primary" onClick={() => answer({ id: part.approval.id, approved: true })}>
            Approve
          </button>
        </footer>
      )}
    </details>
  );
}
