const SECRET_FILE =
  /^(?:\.env(?:\..+)?|id_(?:rsa|dsa|ecdsa|ed25519)(?:_sk)?|[._]netrc|\.git-credentials|\.pgpass|\.pypirc)$/i;
const SECRET_FOLDER = /^\.(?:ssh|aws|gnupg)$/i;
const EXAMPLE = /[._-](?:examples?|samples?|template|tmpl|tpl|dist|defaults|schema|d\.ts)(?:[._-]|$)/i;

/** Whether a name is on the built-in list of secrets, which are ignored even if no ignore file names them. */
export function isBuiltInSecret(name: string, isDirectory: boolean): boolean {
  return isDirectory ? SECRET_FOLDER.test(name) : SECRET_FILE.test(name) && !EXAMPLE.test(name);
}
