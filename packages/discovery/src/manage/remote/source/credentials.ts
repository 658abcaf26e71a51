/** The query parameters that only say what to download. Any other may be a token or a signature. */
const PUBLIC_PARAMETER = /^(ref|ref_type|sha|version|v|raw|dl|download|inline|format|path|name|file)$/i;

/** A URL that can be shown and stored. The user name of an SSH address stays, since it is no secret. */
export function withoutCredentials(location: string): string {
  if (!/^https?:/i.test(location)) return location.replace(/^([\w+]+:\/\/[^/@:]*):[^/]*@/, '$1@');
  const url = URL.parse(location);
  if (!url) return location.replace(/\/\/.*@/, '//');
  url.username = '';
  url.password = '';
  for (const name of new Set(url.searchParams.keys())) if (!PUBLIC_PARAMETER.test(name)) url.searchParams.delete(name);
  return url.href;
}
