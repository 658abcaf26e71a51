import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTree } from '#testing';
import { withoutCredentials } from './credentials.ts';
import { isGitUrl, parseSource } from './parse-source.ts';

const KIT = 'https://github.com/acme/kit.git';

test.each([
  ['acme/kit', { type: 'github', location: KIT }],
  ['acme/kit@v1.2.0', { location: KIT, ref: 'v1.2.0' }],
  ['acme/kit/a/b#feature/x', { location: KIT, subpath: 'a/b', ref: 'feature/x' }],
  ['acme/kit@pdf#v2', { location: KIT, skill: 'pdf', ref: 'v2' }],
  [' https://github.com/acme/kit/ ', { type: 'github', location: KIT }],
  ['https://github.com/acme/kit/blob/main/my%20pdf/SKILL.md', { location: KIT, subpath: 'my pdf/SKILL.md' }],
  ['https://github.com/acme/kit/archive/main.zip', { type: 'download' }],
  ['gitlab:a/b/kit#v1', { type: 'gitlab', location: 'https://gitlab.com/a/b/kit.git', ref: 'v1' }],
  ['https://dev.azure.com/o/p/_git/kit?path=/a&version=GBmain', { type: 'git', subpath: '/a', ref: 'main' }],
  ['ssh://git@example.com:22/kit.git', { type: 'git' }],
  ['https://example.com', { type: 'well-known' }],
  ['./acme/kit', { type: 'local' }],
  ['pdf.skill', { type: 'local' }],
])('%s', (typed, source) => {
  expect(parseSource(typed, {})).toMatchObject(source);
});

test('whatever is typed, it is refused, or it is no option to git and loses its password', async () => {
  const workspace = createTree();
  const parts = ['me:s3cr3t@', 'github.com', 'a.b', '/', ':', '-o', '#', '@', '.git', '%'];
  await fc.assert(
    fc.property(
      fc.constantFrom('', 'https://', 'ssh://', 'git@'),
      fc.array(fc.constantFrom(...parts), { maxLength: 7 }),
      (start, rest) => {
        try {
          const { type, location } = parseSource(start + rest.join(''), { workspace });
          if (type !== 'local' && isGitUrl(location)) expect(location).toMatch(/^\w/);
          expect(withoutCredentials(location)).not.toMatch(/:\/\/me:s3cr3t@/);
        } catch (error) {
          expect(error).toMatchObject({ code: 'source-invalid' });
        }
      },
    ),
  );
});
