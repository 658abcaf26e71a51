/**
 * `upper` laid over `lower`, as flags are over a file. Lists add up, with the upper entries first, and objects merge. A
 * plain `true` keeps what a lower layer has set up, so that `--shell` does not drop `shell.network`.
 */
export function mergeOptions<Options extends object>(lower: Options, upper: Options): Options {
  return mergeValues(lower, upper) as Options;
}

function mergeValues(lower: unknown, upper: unknown): unknown {
  if (upper === undefined || (upper === true && isPlainObject(lower))) return lower;
  if (Array.isArray(lower) && Array.isArray(upper)) return [...new Set([...upper, ...lower])];
  if (!isPlainObject(lower) || !isPlainObject(upper)) return upper;
  const merged = Object.entries(upper).map(([name, value]) => [name, mergeValues(lower[name], value)]);
  return { ...lower, ...Object.fromEntries(merged) };
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}
