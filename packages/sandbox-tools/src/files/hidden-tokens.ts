import { isUtf8 } from 'node:buffer';
import { redactTokens, restoreTokens } from '@skillbelt/policy/internal/aiignore';
import { asUtf8 } from './file-kind.ts';

/** A configuration file's bytes as the model may see them: without its tokens. */
export function withoutTokens(content: Buffer): Buffer {
  const bytes = asUtf8(content);
  const encoding = losslessEncoding(bytes);
  return Buffer.from(redactTokens(bytes.toString(encoding)), encoding);
}

/** An edited copy of `withoutTokens(original)`, with the tokens back in place. */
export function withTokens(original: Buffer, edited: Buffer): Buffer {
  const encoding = losslessEncoding(original);
  return Buffer.from(restoreTokens(original.toString(encoding), edited.toString(encoding)), encoding);
}

function losslessEncoding(bytes: Buffer): BufferEncoding {
  return isUtf8(bytes) ? 'utf8' : 'latin1';
}
