import { errorMessage } from '@skillbelt/policy/internal/errors';
import { APICallError, RetryError } from 'ai';
import { oneLine } from '../terminal.ts';

const ADVICE: Record<number, string> = {
  401: 'refused the key. Check OPENAI_API_KEY, ANTHROPIC_API_KEY or, with --base-url, SKILLBELT_API_KEY',
  403: 'refused this request. Check what the key may use',
  404: 'knows no such model or path. Check --model, and that --base-url ends in /v1',
  429: 'reports a rate limit. Wait and try again, or check the quota',
};

/** A failed turn in one line: who failed, and what to do. */
export function describeFailure(failure: unknown): string {
  const error = RetryError.isInstance(failure) ? failure.lastError : failure;
  // A provider's error in mid-stream may be its plain JSON.
  const detail = oneLine(typeof Object(error).message === 'string' ? Object(error).message : errorMessage(error), 300);
  if (!APICallError.isInstance(error)) return detail;
  const { origin } = new URL(error.url);
  if (error.statusCode === undefined) return `Cannot reach ${origin}. Check that the server runs. (${detail})`;
  if (error.statusCode < 300) return `${origin} broke off its reply, or sent one that cannot be read. (${detail})`;
  return `${origin} ${ADVICE[error.statusCode] ?? 'failed'}. (HTTP ${error.statusCode}: ${detail})`;
}
