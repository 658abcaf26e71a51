const queues = new Map<string, Promise<unknown>>();

/** Runs the changes to one thing, such as a real path, one after another, whether the earlier ones fail or not. */
export async function inTurn<Result>(key: string, change: () => Promise<Result>): Promise<Result> {
  const turn = (queues.get(key) ?? Promise.resolve()).then(change, change);
  queues.set(key, turn);
  try {
    return await turn;
  } finally {
    if (queues.get(key) === turn) queues.delete(key);
  }
}
