import { crc32 } from 'node:zlib';
import { SkillbeltError } from '@skillbelt/policy';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { readBounded } from '@skillbelt/policy/internal/limits';
import { isMissing } from '@skillbelt/policy/internal/paths';
import { INDEX_FORMAT, OLDEST_FORMAT } from '../store-contract.ts';

// The magic, then three 32-bit numbers: the format, the CRC-32 of all that follows it, and the header's length.
const MAGIC = 'SKILLIDX';
const [FORMAT_AT, CHECKSUM_AT, HEADER_LENGTH_AT, HEADER_AT] = [8, 12, 16, 20];
const ALIGNMENT = 8;
const MAX_BYTES = 2_000_000_000;

/** A JSON value and named runs of bytes, each aligned so that a typed array can view it in place. */
export interface Container {
  meta: unknown;
  sections: Record<string, Uint8Array>;
}

function padding(length: number): number {
  return (ALIGNMENT - (length % ALIGNMENT)) % ALIGNMENT;
}

export function corrupt(location: string, fault: string): SkillbeltError {
  return new SkillbeltError('index-corrupt', `The skills index at ${location} is damaged: ${fault}.`);
}

export function checkFormat(format: number, location: string): void {
  if (format >= OLDEST_FORMAT && format <= INDEX_FORMAT) return;
  const message = `The skills index at ${location} has format ${format}, and this Skillbelt reads formats ${OLDEST_FORMAT} to ${INDEX_FORMAT}.`;
  throw new SkillbeltError('index-version', message);
}

function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new SkillbeltError('index-too-large', 'An index file may have 2 GB. Use postgresStore.');
}

/** The parts of the file, in order. */
export function encodeContainer(meta: unknown, sections: Record<string, ArrayBufferView>): Uint8Array[] {
  const lengths = Object.fromEntries(Object.entries(sections).map(([name, view]) => [name, view.byteLength]));
  const header = Buffer.from(JSON.stringify({ meta, lengths }));
  const start = Buffer.alloc(HEADER_AT + header.length);
  start.write(MAGIC);
  start.writeUInt32LE(INDEX_FORMAT, FORMAT_AT);
  start.writeUInt32LE(header.length, HEADER_LENGTH_AT);
  start.set(header, HEADER_AT);
  const parts = [start, ...Object.values(sections)]
    .flatMap(({ buffer, byteOffset, byteLength }) => [
      new Uint8Array(buffer, byteOffset, byteLength),
      new Uint8Array(padding(byteLength)),
    ])
    .filter((part) => part.length > 0);
  checkSize(parts.reduce((sum, part) => sum + part.length, 0));
  const checksum = parts.slice(1).reduce((sum, part) => crc32(part, sum), crc32(start.subarray(HEADER_LENGTH_AT)));
  start.writeUInt32LE(checksum, CHECKSUM_AT);
  return parts;
}

/** The header alone, which needs only the start of the file and is not checked against the checksum. */
export function decodeHeader(bytes: Buffer, location: string): { meta: unknown; lengths: object; end: number } {
  if (bytes.length < HEADER_AT || bytes.toString('latin1', 0, FORMAT_AT) !== MAGIC) {
    throw corrupt(location, 'it does not begin like an index');
  }
  checkFormat(bytes.readUInt32LE(FORMAT_AT), location);
  const end = HEADER_AT + bytes.readUInt32LE(HEADER_LENGTH_AT);
  try {
    const { meta, lengths } = JSON.parse(bytes.toString('utf8', HEADER_AT, end));
    return { meta, lengths: Object(lengths), end };
  } catch (error) {
    throw corrupt(location, `its header cannot be read (${errorMessage(error)})`);
  }
}

export function decodeContainer(input: Uint8Array, location: string): Container {
  const { buffer, byteOffset, length } = input.byteOffset % ALIGNMENT === 0 ? input : new Uint8Array(input);
  const bytes = Buffer.from(buffer, byteOffset, length);
  const { meta, lengths, end } = decodeHeader(bytes, location);
  if (crc32(bytes.subarray(HEADER_LENGTH_AT)) !== bytes.readUInt32LE(CHECKSUM_AT)) {
    throw corrupt(location, 'its checksum does not match');
  }
  let at = end;
  const sections = Object.entries(lengths).map(([name, size]) => {
    const start = at + padding(at);
    at = start + size;
    if (!Number.isInteger(size) || size < 0 || at > length) throw corrupt(location, 'a section lies outside the file');
    return [name, bytes.subarray(start, at)];
  });
  return { meta, sections: Object.fromEntries(sections) };
}

/** Refuses to let a build replace a file that is no index. An index that is damaged or cut short still begins like one. */
export function requireIndexOrNothing(file: string): void {
  if (MAGIC.startsWith(readIfExists(file, MAGIC.length)?.toString('latin1') ?? '')) return;
  const message = `${file} exists and is not a skills index, so it was not replaced. Name another output file, or remove this one.`;
  throw new SkillbeltError('output-not-index', message);
}

/** The first `maxBytes` of a file, by default all of it, or nothing if it does not exist. */
export function readIfExists(file: string, maxBytes = MAX_BYTES): Buffer | undefined {
  try {
    checkSize(readBounded(file, 0).size);
    return readBounded(file, maxBytes).bytes;
  } catch (cause) {
    if (isMissing(cause)) return undefined;
    throw new SkillbeltError('index-unreadable', `Cannot read ${file}: ${errorMessage(cause)}`, { cause });
  }
}
