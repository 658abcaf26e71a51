import { SkillbeltError } from '@skillbelt/policy';
/** Runs `work` with a signal that aborts after `timeout` ms, or with `signal`. A failure past the limit says so. */
export async function withDeadline<Result>(
  timeout: number,
  signal: AbortSignal | undefined,
  work: (deadline: AbortSignal) => Promise<Result>,
): Promise<Result> {
  // `AbortSignal.any` holds its sources weakly, so a bare `AbortSignal.timeout` could be collected before it fires.
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), timeout);
  try {
    const result = await work(signal ? AbortSignal.any([signal, limit.signal]) : limit.signal);
    signal?.throwIfAborted();
    return result;
  } catch (error) {
    throw limit.signal.aborted
      ? new SkillbeltError('web-timeout', `No answer within the time limit of ${timeout} ms. Try again later.`)
      : error;
  } finally {
    clearTimeout(timer);
  }
}
