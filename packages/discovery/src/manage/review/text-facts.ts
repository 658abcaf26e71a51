import { posix } from 'node:path';
import type { Report } from './review-fact.ts';

// Each repetition here has a bound, so that the time stays linear in the length of a hostile file.

/** An XML namespace looks like an address, but nothing fetches it. */
const URL_HOST =
  /\b(?<!(?:xmlns(?::[\w-]{1,40})?|[nN]amespace)=["'])(?:https?|wss?|s?ftp|ssh|git):\/\/(?:[^\s/@"'`<>]{1,200}@)?([\p{L}\p{N}][\p{L}\p{N}.-]{0,252}|\[[\da-f:.]{2,45}\])|\bgit@([\w.-]{1,253}):|\/dev\/(?:tcp|udp)\/([\w.-]{1,253})/giu;
const VARIABLE =
  /(?:\benviron(?:\.get\(|\[)|\b(?:[gG]etenv|LookupEnv|env\.get|env::var)\(|\bENV(?:\.fetch\(|\[)|\benv\[) *["'`]([A-Za-z_]\w{0,99})\b(?!["']\] ?= )|\b(?:process|Bun|meta)\.env\.([A-Za-z_]\w{0,99})|\$(?:env:|ENV\{)(\w{1,100})/g;
const OUTSIDE_PATH =
  /(?<![\w./~:<\\)}\]-])(?:(?:~|\$HOME|\$\{HOME\}|%USERPROFILE%|%APPDATA%)[\\/]|\/(?:etc|home|Users|root|var|opt|proc|sys|mnt|srv|run|tmp|Library|Volumes|usr(?!\/bin\/env))\/|\.\.\/|[A-Z]:\\{1,2}(?=\w\w))[\w.@+/\\*-]{0,200}/g;
const HOME_CALL = /\b(?:Path\.home\(\)|homedir\(\))(?: {0,3}[/,+] {0,3}["']\/?([\w./-]{1,200})["'])?/g;

const DOWNLOADER = String.raw`\b(?:curl|wget|iwr|irm|Invoke-WebRequest|Invoke-RestMethod)\b`;
const RUNNER = String.raw`(?:(?:ba|z|da|k|fi)?sh|iex|Invoke-Expression|pwsh|powershell|eval|source)\b`;
/** These run their input only when they are given no program of their own. */
const INTERPRETER = String.raw`(?:python[\d.]{0,5}|node|perl|ruby|php)(?= {0,9}(?:$|[\`'");&]|-(?:\s|$)))`;
const PIPED_DOWNLOAD = new RegExp(
  [
    String.raw`${DOWNLOADER}(?:[^\n]|\\\r?\n){0,1000}?(?<!\|)\|&?\s{0,20}(?:\\\s{1,20})?(?:(?:sudo|env)(?: {1,9}(?:-\w{1,9}|\w{1,40}=\S{0,99})){0,5} {1,9}|\w{1,40}=\S{0,99} )?(?:/[\w/]{1,30}/)?(?:${RUNNER}|${INTERPRETER})`,
    String.raw`(?:\b${RUNNER}|(?<=^|\s)\.)(?: {1,9}-\w{1,9}){0,3} {0,9}["']?(?:[<$]?\(){1,2} {0,9}(?:${DOWNLOADER}|New-Object [\w.]{0,20}WebClient)[^\n]{0,200}`,
  ].join('|'),
  'gim',
);

/** Characters that a reader does not see, or that reorder what they see. */
const INVISIBLE = /(?:\p{Default_Ignorable_Code_Point}|[^\P{Cc}\t\n\r\f]){1,10000}/gu;
/** An emoji is spelled with a variation selector and joiners. */
const EMOJI_JOINT = /^(?:\ufe0f|\u200d|\ufe0f\u200d)$/;
const TAG_OFFSET = 0xe0000;

/** Reports what any text shows without being parsed. `path` is the file's own, from which `../` starts. */
export function reportTextFacts(text: string, path: string, report: Report): void {
  for (const { 1: web, 2: ssh, 3: socket, index } of text.matchAll(URL_HOST)) {
    report('host', (web ?? ssh ?? socket ?? '').toLowerCase().replace(/[.-]+$/, ''), index);
  }
  for (const match of text.matchAll(VARIABLE)) report('variable', match[1] ?? match[2] ?? match[3] ?? '', match.index);
  for (const { 0: written, index } of text.matchAll(OUTSIDE_PATH)) {
    const staysInside = written.startsWith('../') && !posix.join(posix.dirname(path), written).startsWith('..');
    if (!staysInside) report('path', written.replace(/(?<=\w)[.\\]+$/, ''), index);
  }
  for (const { 1: below = '', index } of text.matchAll(HOME_CALL)) report('path', `~/${below}`, index);
  for (const { 0: command, index } of text.matchAll(PIPED_DOWNLOAD)) report('piped-download', command, index);
  for (const { 0: run, index } of text.matchAll(INVISIBLE)) {
    const followsEmoji = /\p{Emoji}$/u.test(text.slice(Math.max(0, index - 2), index));
    if (!followsEmoji || !EMOJI_JOINT.test(run)) report('invisible-characters', describeRun(run), index);
  }
}

/** Tag characters mirror ASCII, and a model reads them, so their text is spelled out. */
function describeRun(run: string): string {
  const points = Array.from(run, (character) => character.codePointAt(0) ?? 0);
  const tags = points.map((point) => point - TAG_OFFSET).filter((point) => point >= 0x20 && point < 0x7f);
  if (tags.length > 0) return `tag characters that spell ${JSON.stringify(String.fromCodePoint(...tags))}`;
  const names = [...new Set(points)].map((point) => `U+${point.toString(16).toUpperCase().padStart(4, '0')}`);
  return names.join(' ') + (points.length > names.length ? ` (${points.length} in a row)` : '');
}
