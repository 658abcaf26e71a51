import { isBuiltInSecret, mayHoldTokens, redactTokens } from '@skillbelt/policy/internal/aiignore';
import { isCredentialsFile } from '../install/allow-list.ts';
import type { ReviewedFile } from './review-fact.ts';

/** The paths of the files that look like secrets: by name, by a private key in them, or by a token in an `.npmrc`. */
export function secretFiles(files: readonly ReviewedFile[]): string[] {
  return files.filter(looksSecret).map(({ path }) => path);
}

function looksSecret({ path, bytes }: ReviewedFile): boolean {
  const folders = path.split('/');
  const name = folders.pop() ?? '';
  if (isBuiltInSecret(name, false) || isCredentialsFile(name)) return true;
  if (folders.some((folder) => isBuiltInSecret(folder, true))) return true;
  if (mayHoldTokens(path) && redactTokens(String(bytes)) !== String(bytes)) return true;
  return /^-----BEGIN [A-Z ]*PRIVATE KEY/.test(bytes.toString('latin1', 0, 64));
}
