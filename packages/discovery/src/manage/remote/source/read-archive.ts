import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { SkillbeltError } from '@skillbelt/policy';
import { errorCode, errorMessage } from '@skillbelt/policy/internal/errors';
import { quote } from '@skillbelt/skill-format/internal';
import { MAX_BYTES, MAX_DEPTH, MAX_ENTRIES } from '../../install/list-entries.ts';
import { type LoadedFile, parentOf } from '../tree/source-tree.ts';

/** What macOS adds to an archive. */
const COMPANION = /(^|\/)(__MACOSX\/|\._)/;

interface ArchiveEntry {
  name: string;
  type: string;
  size: number;
  mode: number;
  read(): Promise<Buffer> | Buffer;
}

/** Whether the bytes start as a zip, gzip or tar file does. */
export function isArchive(bytes: Buffer): boolean {
  return isZip(bytes) || isGzip(bytes) || bytes.toString('latin1', 257, 262) === 'ustar';
}

/** The files of an archive, in memory. `label` names it in a refusal. */
export async function readArchive(bytes: Buffer, label: string): Promise<LoadedFile[]> {
  try {
    const entries = checkEntries(await (isZip(bytes) ? zipEntries(bytes) : tarEntries(bytes)));
    const files: LoadedFile[] = [];
    for (const [path, { mode, read }] of entries) {
      files.push({ path, bytes: await read(), executable: (mode & 0o100) !== 0 });
    }
    return files;
  } catch (cause) {
    const error = errorCode(cause) === 'ERR_BUFFER_TOO_LARGE' ? tooLarge() : cause;
    const code = error instanceof SkillbeltError ? error.code : 'archive-invalid';
    throw new SkillbeltError(code, `The archive ${label} is refused: ${errorMessage(error)}.`, { cause });
  }
}

/** The files by path. All entries are judged before any of a zip file's is inflated. */
function checkEntries(entries: ArchiveEntry[]): Map<string, ArchiveEntry> {
  if (entries.reduce((sum, { size }) => sum + size, 0) > MAX_BYTES) throw tooLarge();
  const files = new Map<string, ArchiveEntry>();
  const folders = new Set<string>();
  const unsafe = (name: string, fault: string): Error =>
    new SkillbeltError('archive-unsafe', `${quote(name)} ${fault}`);
  for (const entry of entries) {
    const { name, type } = entry;
    const parts = name.split(/[\\/]/).filter((part) => part !== '' && part !== '.');
    const path = parts.join('/');
    if (/^([\\/]|[a-z]:)/i.test(name) || parts.includes('..')) throw unsafe(name, 'leaves its folder');
    if (type !== 'file' && type !== 'directory') throw unsafe(name, type.endsWith('link') ? 'is a link' : 'is no file');
    if (parts.length > MAX_DEPTH) throw unsafe(name, `lies more than ${MAX_DEPTH} folders deep`);
    if (type === 'directory' || COMPANION.test(path)) continue;
    if (files.has(path)) throw unsafe(name, 'is there twice');
    files.set(path, entry);
    for (let folder = parentOf(path); folder !== ''; folder = parentOf(folder)) folders.add(folder);
  }
  for (const path of files.keys()) if (path === '' || folders.has(path)) throw unsafe(path, 'is a file and a folder');
  return files;
}

async function zipEntries(bytes: Buffer): Promise<ArchiveEntry[]> {
  const { fromBufferPromise, getFileNameLowLevel } = (await import('yauzl')).default;
  // Names are decoded here, so that one check words the refusals of both formats.
  const zip = await fromBufferPromise(bytes, { decodeStrings: false });
  if (zip.entryCount > MAX_ENTRIES) throw tooLarge();
  return Array.fromAsync(zip.eachEntry(), (entry): ArchiveEntry => {
    const { fileNameRaw, extraFields, generalPurposeBitFlag, externalFileAttributes, uncompressedSize } = entry;
    // macOS writes UTF-8 names without the flag that says so.
    const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? 0x800 : 0);
    const name = getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
    const mode = externalFileAttributes >>> 16;
    const type = (mode & 0o170000) === 0o120000 ? 'symlink' : name.endsWith('/') ? 'directory' : 'file';
    return {
      name,
      type,
      mode,
      size: uncompressedSize,
      read: async () => buffer(await zip.openReadStreamPromise(entry)),
    };
  });
}

async function tarEntries(bytes: Buffer): Promise<ArchiveEntry[]> {
  const { unpackTar } = await import('modern-tar');
  const tar = isGzip(bytes) ? gunzipSync(bytes, { maxOutputLength: MAX_BYTES, chunkSize: 2 ** 20 }) : bytes;
  let count = 0;
  const entries = await unpackTar(tar, {
    strict: true,
    filter({ size }) {
      if (++count > MAX_ENTRIES || size > MAX_BYTES) throw tooLarge();
      return true;
    },
  });
  return entries.map(({ header: { name, type = 'file', size, mode = 0 }, data = new Uint8Array() }) => ({
    ...{ name, type, size, mode },
    read: () => Buffer.from(data.buffer, data.byteOffset, data.length),
  }));
}

function tooLarge(): SkillbeltError {
  return new SkillbeltError('archive-too-large', 'it unpacks to more than 256 MiB, or to more than 10,000 entries');
}

function isZip(bytes: Buffer): boolean {
  return bytes.toString('hex', 0, 4) === '504b0304';
}

function isGzip(bytes: Buffer): boolean {
  return bytes.toString('hex', 0, 2) === '1f8b';
}
