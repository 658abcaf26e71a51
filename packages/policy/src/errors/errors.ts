/** The error that Skillbelt throws when it is misused, or refuses an operation. */
export class SkillbeltError extends Error {
  /** Tells it from other errors where `instanceof` cannot, as across two copies of the package. */
  override name = 'SkillbeltError';
  /** A stable kebab-case identifier, such as `invalid-option`. Match on this, since messages may change. */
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
