import { expect, test } from 'vitest';
import { mayHoldTokens, redactTokens, restoreTokens } from './tokens.ts';

test.each([
  ['\turl = https://me:hunter2@git.example/a.git', '\turl = https://REDACTED@git.example/a.git'],
  ['[url "https://hunter2@git.example/"]', '[url "https://REDACTED@git.example/"]'],
  ['proxy=socks5://me:hun@ter2@proxy.example', 'proxy=socks5://me:REDACTED@proxy.example'],
  ['\textraheader = AUTHORIZATION: basic hunter2\r\n', '\textraheader = REDACTED\r\n'],
  ['//npm.example/:_authToken=hunter2', '//npm.example/:_authToken=REDACTED'],
  ['\uFEFF_auth = "hunter2"', '\uFEFF_auth = REDACTED'],
  [';_password=hunter2', ';_password=REDACTED'],
])('%j loses its token', (text, shown) => {
  expect(redactTokens(text)).toBe(shown);
});

test.each([
  'url = git@git.example:a/b.git',
  'url = ssh://git@git.example/a.git',
  '@a:registry=https://npm.example/@a/',
  `//npm.example/:_authToken=$\{NPM_TOKEN}`,
  'signingkey = ABCD',
])('%j stays', (text) => {
  expect(redactTokens(text)).toBe(text);
});

test("only npm's and git's configuration is redacted", () => {
  const files = ['a/.npmrc', '.git/config', '/a/.git/modules/b/config', '.gitconfig', '.config/git/config'];
  expect([...files, 'config', '.github/config'].filter(mayHoldTokens)).toEqual(files);
});

test('an edit keeps the token, and may not drop or move it', () => {
  const original = '//a.example/:_authToken=hunter2\r\nx=1\r\n';
  const shown = redactTokens(original);
  expect(restoreTokens(original, shown.replace('x=1', 'x=2'))).toBe(original.replace('x=1', 'x=2'));
  for (const edited of ['x=1', shown.replace('a.example', 'b.example')]) {
    expect(() => restoreTokens(original, edited)).toThrow('Line 1 holds a token');
  }
});
