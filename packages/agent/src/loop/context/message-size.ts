import type { ModelMessage } from 'ai';

/** Providers charge for a picture by its pixels, not its bytes. This is about the cost of a full page, in characters. */
const PICTURE_CHARACTERS = 6400;
/** A document's base64 is many times as long as the text in it. The provider's count corrects this guess. */
const BASE64_PER_CHARACTER = 20;
/** About what a message's own framing costs. */
const MESSAGE_CHARACTERS = 16;

const sizes = new WeakMap<ModelMessage, number>();

/** About how many characters the messages take in a prompt. */
export function sizeOf(messages: readonly ModelMessage[]): number {
  let sum = 0;
  for (const message of messages) sum += sizes.getOrInsertComputed(message, measure);
  return sum;
}

/** Whether a part of a message, or of a tool's result, is a picture. */
export function isPicture(part: object): boolean {
  const { type, mediaType } = part as { type?: unknown; mediaType?: unknown };
  return type === 'image' || (type === 'file' && String(mediaType).startsWith('image'));
}

/** The length of a picture's or a file's data in base64. */
export function dataLength({ data, image }: { data?: unknown; image?: unknown }): number {
  const content = Object(data).data ?? Object(data).text ?? data ?? image;
  return typeof content === 'string' ? content.length : ((Object(content).byteLength ?? 0) * 4) / 3;
}

function measure({ content }: ModelMessage): number {
  return MESSAGE_CHARACTERS + charactersIn(content);
}

function charactersIn(value: unknown): number {
  if (typeof value !== 'object' || value === null) return String(value).length;
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if (isPicture(value)) return PICTURE_CHARACTERS;
  const { type, mediaType } = value as { type?: unknown; mediaType?: unknown };
  if (type === 'file' && typeof mediaType === 'string')
    return dataLength(value) / (mediaType.startsWith('text') ? 1 : BASE64_PER_CHARACTER);
  return Object.entries(value).reduce((sum, [key, item]) => sum + key.length + charactersIn(item), 0);
}
