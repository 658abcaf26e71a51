import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SkillbeltError } from '@skillbelt/policy';
import { quote } from '@skillbelt/skill-format/internal';
import { hostPath, type WorkspaceOptions } from '../../install/skills-root.ts';
import { withoutCredentials } from './credentials.ts';

/** A place that skills come from. The types are the `sourceType` values of the lock file. */
export interface Source {
  /** `well-known` is any web address that does not show what it serves. */
  type: 'local' | 'github' | 'gitlab' | 'git' | 'download' | 'well-known';
  /** A URL or, for `local`, an absolute path. */
  location: string;
  ref?: string | undefined;
  subpath?: string | undefined;
  /** The skill that `@name` chooses. */
  skill?: string | undefined;
  /** The SHA-256 that a download must have. */
  digest?: string | undefined;
}

const LOCAL = /^(\.\.?|~)($|[\\/])|^[a-z]:[\\/]|^[^/:]+$/i;
const SHORTHAND = /^(\w[\w.-]*)\/([\w.-]+?)(?:\.git)?(?:@(.+)|\/(.*))?$/;
const VERSION_PIN = /^(v?\d+(\.\d+)+([-+][\w.+-]+)?|[\da-f]{40})$/i;
const GITHUB_PAGE = /^\/([^/]+\/[^/]+?)(?:\.git)?(?:\/(?:tree|blob)\/([^/]+)(?:\/(.*))?|\/.*)?$/;
const GITLAB_PAGE = /^\/(.+?)(?:\.git)?\/-\/(?:tree|blob)\/([^/]+)(?:\/(.*))?$/;
const SSH_PAGE = /^(git@[^:]+:[^/]+\/[^/]+?)(?:\.git)?\/tree\/([^/]+)(?:\/(.*))?$/;
const DOWNLOAD =
  /\.(skill|zip|tar|tgz|tar\.gz)$|\/-\/(archive|raw)\/|^github\.com\/[^/]+\/[^/]+\/(archive|raw|releases)\/|^(raw|objects)\.githubusercontent\.com\/|^codeload\.github\.com\//i;

/** Reads a source as the user typed it. */
export function parseSource(typed: string, homes: WorkspaceOptions): Source {
  const text = typed.trim();
  if (text === '' || text.startsWith('-')) throw unknownSource(text);
  const [, address = '', ref, skill] = /^([^#]*)(?:#([^@]*)(?:@(.*))?)?$/s.exec(text) ?? [];
  const fragment = { ...(ref && { ref: decode(ref) }), ...(skill && { skill: decode(skill) }) };
  if (!isAbsolute(text) && !LOCAL.test(address)) return { ...fragment, ...parseAddress(address, ref !== undefined) };

  const whole = hostPath(text, homes);
  const path = existsSync(whole) ? whole : hostPath(address, homes);
  const isBareRepository = existsSync(join(path, 'HEAD')) && existsSync(join(path, 'objects'));
  if (!isBareRepository && (path === whole || !existsSync(path))) return { type: 'local', location: whole };
  return { type: 'git', location: pathToFileURL(path).href, ...fragment };
}

function parseAddress(address: string, hasFragment: boolean): Source {
  const text = address.replace(/^github:/, '').replace(/^gitlab:/, 'https://gitlab.com/');
  const [, owner, repository, name, subpath] = SHORTHAND.exec(text) ?? [];
  if (owner) {
    const isPin = name !== undefined && !hasFragment && VERSION_PIN.test(name);
    return { ...onGitHub(`${owner}/${repository}`), subpath, ...(name && (isPin ? { ref: name } : { skill: name })) };
  }
  if (/^https?:\/\//i.test(text)) {
    if (URL.canParse(text)) return parseWebAddress(new URL(text), hasFragment);
    throw unknownSource(text);
  }
  const page = SSH_PAGE.exec(text);
  if (page) return { type: 'git', location: `${page[1]}.git`, ref: page[2], subpath: page[3] };
  if (isGitUrl(text)) return { type: 'git', location: text };
  throw unknownSource(text);
}

function parseWebAddress(url: URL, hasFragment: boolean): Source {
  const { host, pathname, searchParams } = url;
  if (DOWNLOAD.test(host + pathname)) return { type: 'download', location: url.href };
  const at = (path: string): string => new URL(`/${path}`, url).href;
  const isGitHub = /^(www\.)?github\.com$/.test(host);
  const page = (isGitHub || host === gitHubHost() ? GITHUB_PAGE : GITLAB_PAGE).exec(pathname);
  if (page) {
    const [, repository, ref, subpath] = page;
    const type = isGitHub ? 'github' : host === gitHubHost() ? 'git' : 'gitlab';
    return {
      type,
      location: at(`${repository}.git`),
      ...(ref && { ref: decode(ref) }),
      subpath: decode(subpath ?? ''),
    };
  }
  const path = pathname.slice(1).replace(/\/$/, '');
  if (host === 'gitlab.com') return { type: 'gitlab', location: at(path.replace(/(\.git)?$/, '.git')) };
  if (path.includes('_git/')) {
    // Azure Repos names a branch `GBmain`, a tag `GTv1` and a commit `GC…`.
    const ref = searchParams.get('version')?.slice(2);
    return { type: 'git', location: at(path), ...(ref && { ref }), subpath: searchParams.get('path') ?? undefined };
  }
  if (path.endsWith('.git') || hasFragment) return { type: 'git', location: at(path) };
  return { type: /\.md$/i.test(path) ? 'download' : 'well-known', location: url.href };
}

/** The repository `owner/name` on GitHub, or on the GitHub Enterprise server that `GH_HOST` names. */
export function onGitHub(repository: string, host = gitHubHost()): Source {
  return { type: host === 'github.com' ? 'github' : 'git', location: `https://${host}/${repository}.git` };
}

function gitHubHost(): string {
  return process.env.GH_HOST?.trim() || 'github.com';
}

/** Whether git reads `text` as the address of one of its own transports, and neither as an option nor as a helper. */
export function isGitUrl(text: string): boolean {
  if (/\p{Cc}/u.test(text)) return false;
  return /^(https?|ssh|git|git\+ssh|file):\/\/(?!([^/]*@)?(-|%2d))|^(\w[\w.-]*@)?\w[\w.-]+:(?![:-]|\/\/)./i.test(text);
}

function decode(text: string): string {
  return process.getBuiltinModule('node:querystring').unescape(text);
}

function unknownSource(text: string): SkillbeltError {
  const forms = 'owner/repo, a git or web URL, or a path that starts with ./';
  return new SkillbeltError('source-invalid', `${quote(withoutCredentials(text))} is not a source. Give ${forms}`);
}
