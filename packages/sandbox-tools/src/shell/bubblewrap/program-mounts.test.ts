import { parentsOf } from '@skillbelt/policy/internal/paths';
import { expect, test, vi } from 'vitest';
import { isCovered } from '../path-sets.ts';
import { shellIn } from '../shell.fixture.ts';
import { inBubblewrap } from './bubblewrap.ts';
import { ConversationHolder } from './holder.ts';

test("of /usr and /etc a command sees only the request's programs, and cannot write there", async () => {
  const wrap = vi.fn((request) =>
    inBubblewrap(
      { ...request, programs: request.programs.filter((path) => path !== '/usr/share'), home: '/home/test' },
      new ConversationHolder(),
    ),
  );
  const { run } = shellIn({}, { sandbox: { wrap } });
  const seen = (
    await run('find /usr /etc -mindepth 2 -maxdepth 2 ! -type l ! -empty ! -path "/usr/*bin/*"')
  ).content.split('\n');
  const { programs } = wrap.mock.lastCall[0];
  const allowed = (path) =>
    path.startsWith('/etc/chromium.d/') ||
    isCovered(path, new Set(programs)) ||
    programs.flatMap(parentsOf).includes(path);
  expect(seen.filter((path) => !allowed(path) || path.startsWith('/usr/share/'))).toEqual([]);
  expect((await run('touch /usr/share/a || touch /usr/a || echo >> /etc/passwd')).isError).toBe(true);
});
