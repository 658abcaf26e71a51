/** What Skillbelt throws on misuse or a refused operation. `code` is stable, kebab-case and safe to match on. */
export class SkillbeltError extends Error {
  override name = 'SkillbeltError';
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The `code` of a caught value, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return Error.isError(error) && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** The message of a caught value. */
export function errorMessage(error: unknown): string {
  return Error.isError(error) ? error.message : String(error);
}
