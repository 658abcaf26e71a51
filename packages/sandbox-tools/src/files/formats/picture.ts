import { SkillbeltError } from '@skillbelt/policy';
import { imageDimensionsFromData } from 'image-dimensions';
import { inTurn } from '../../in-turn.ts';
import { PathFault } from '../../jail/path-fault.ts';
import { formatBytes, withNotes } from '../../output/truncate.ts';
import type { Media, ToolResult } from '../../tool.ts';
import { binaryFault } from '../file-kind.ts';
import { MAX_PICTURES } from './sections.ts';

/** Anthropic's limit for a request with many pictures, and the lowest of the providers'. */
const MAX_SIDE = 2000;
/** In base64 this is 5 MB, which is Anthropic's limit. */
const MAX_PICTURE_BYTES = 3_750_000;
const REFIT_TIMEOUT_MS = 60_000;
const MAX_PIXELS = 150_000_000;
const BUNDLED =
  'This picture must be resized or converted first, which cannot be done inside a bundle. The host must keep Skillbelt external (esbuild: --external:@skillbelt/*).';
const DAMAGED = 'The picture is damaged or incomplete. Make it again.';

/** A picture as `media` that every provider takes. One that already fits is passed on byte for byte. */
export async function showPicture(bytes: Buffer): Promise<ToolResult> {
  // The library reads from the start of the underlying buffer, which a small `Buffer` shares with others.
  const { width = 0, height = 0, type = '' } = imageDimensionsFromData(new Uint8Array(bytes)) ?? {};
  if (width * height === 0) throw await binaryFault(bytes, bytes.length, DAMAGED);
  const summary = `A ${type.toUpperCase()} picture of ${width}x${height} pixels, ${formatBytes(bytes.length)}.`;
  if (width * height > MAX_PIXELS)
    throw new PathFault('file-too-large', `has ${width}x${height} pixels, over 150 million. Make a smaller copy.`);
  const fits = Math.max(width, height) <= MAX_SIDE && bytes.length <= MAX_PICTURE_BYTES && isPlain(bytes, type);
  const { media, note } = fits
    ? { media: [{ mediaType: `image/${type}`, data: bytes.toBase64() }], note: undefined }
    : await refit(bytes);
  return { content: withNotes(summary, note), isError: false, media, details: { width, height } };
}

/**
 * Whether a file is one frame and ends as its format requires. Providers refuse an animation or a half-written file, and
 * with it every later turn of the conversation.
 */
function isPlain(bytes: Buffer, type: string): boolean {
  if (type === 'png') return bytes.includes('IEND', -8);
  if (type === 'jpeg') return bytes.readUint16BE(bytes.length - 2) === 0xffd9;
  if (type === 'webp') return bytes.readUint32LE(4) + 8 === bytes.length && !bytes.subarray(0, 64).includes('ANIM');
  // Each frame of an animated GIF has a control block that gives its delay.
  const control = Buffer.of(0x21, 0xf9, 0x04);
  return bytes.at(-1) === 0x3b && bytes.indexOf(control) === bytes.lastIndexOf(control);
}

async function refit(bytes: Buffer): Promise<{ media: Media[]; note: string }> {
  const { CAN_REFIT, refitPicture } = await import('./picture-worker.ts');
  if (!CAN_REFIT) throw new SkillbeltError('external-required', BUNDLED);
  const job = { bytes, maxSide: MAX_SIDE, maxParts: MAX_PICTURES };
  // One at a time, since each takes hundreds of megabytes.
  const refitted = await inTurn('refit a picture', () => refitPicture(job, AbortSignal.timeout(REFIT_TIMEOUT_MS)));
  if (!refitted) throw await binaryFault(bytes, bytes.length, DAMAGED);
  const { media, width, height } = refitted;
  const parts = media.length > 1 ? `, in ${media.length} parts from top to bottom` : '';
  return { media, note: `It is shown as a still picture of ${width}x${height} pixels${parts}.` };
}
