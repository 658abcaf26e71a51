import { isRecord } from '@skillbelt/skill-format/internal';

/** The object that `text` spells, or undefined if it is not JSON or holds anything else. */
export function parseJsonObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
