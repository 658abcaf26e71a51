// This module is also the entry of its own worker thread, so it imports no code from the package.
import { once } from 'node:events';
import { basename } from 'node:path';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import type Vips from 'wasm-vips';
import type { Media } from '../../tool.ts';

/** A lossless copy keeps small text sharp, but it is sent again with every step. */
const MAX_PNG_BYTES = 1_000_000;
/** Narrower than this, the text of a full-page screenshot cannot be read. */
const LEGIBLE_WIDTH = 600;

/** False where an application has bundled this file into its own, which a worker would run again from its start. */
export const CAN_REFIT: boolean = /^picture-worker(?:-\w+)?\.[jt]s$/.test(basename(import.meta.filename ?? ''));

/** A picture, and the limits that it must fit. */
interface RefitJob {
  bytes: Uint8Array;
  maxSide: number;
  maxParts: number;
}

/** The parts of a picture from top to bottom, and their size together. */
interface Refitted {
  media: Media[];
  width: number;
  height: number;
}

/**
 * The first frame of a picture, upright and within the limits, or nothing if it is damaged. A thread of its own keeps the
 * event loop free, and gives back the WebAssembly memory when it ends.
 */
export async function refitPicture(refitJob: RefitJob, signal: AbortSignal): Promise<Refitted | undefined> {
  // libvips starts threads too, and waits for ever if they inherit a flag such as `--input-type`.
  const worker = new Worker(new URL(import.meta.url), { workerData: { refitJob }, execArgv: [] });
  try {
    return (await once(worker, 'message', { signal }))[0];
  } finally {
    await worker.terminate();
  }
}

async function refit({ bytes, maxSide, maxParts }: RefitJob): Promise<Refitted | undefined> {
  // Resolved at run time, which keeps it out of bundles: it needs its own files, and CommonJS cannot hold it.
  const { default: start }: { default: typeof Vips } = await import(import.meta.resolve('wasm-vips'));
  // libvips prints its warnings to the process's stderr unless this variable is set.
  const { Image } = await start({
    dynamicLibraries: [],
    preRun: ({ ENV }) => Object.assign(ENV, { VIPS_WARNING: '0' }),
  });
  try {
    const { width, height } = Image.newFromBuffer(bytes).autorot();
    const isTall = width >= LEGIBLE_WIDTH && (width * maxSide) / height < LEGIBLE_WIDTH;
    const box = {
      height: maxSide * (isTall ? maxParts : 1),
      size: 'down',
      option_string: 'fail_on=truncated',
    } as const;
    const image = Image.thumbnailBuffer(bytes, maxSide, box).copyMemory();
    const media: Media[] = [];
    for (let top = 0; top < image.height; top += maxSide)
      media.push(encode(image.crop(0, top, image.width, Math.min(maxSide, image.height - top))));
    return { media, width: image.width, height: image.height };
  } catch (error) {
    // What libvips throws for a file that it cannot decode is a `WebAssembly.Exception`.
    if (Error.isError(error)) throw error;
    return undefined;
  }
}

function encode(image: Vips.Image): Media {
  const png = image.pngsaveBuffer({ keep: 'none' });
  if (png.length <= MAX_PNG_BYTES) return { mediaType: 'image/png', data: png.toBase64() };
  return { mediaType: 'image/jpeg', data: image.jpegsaveBuffer({ Q: 80, background: 255, keep: 'none' }).toBase64() };
}

if (workerData?.refitJob) void refit(workerData.refitJob).then((refitted) => parentPort?.postMessage(refitted));
