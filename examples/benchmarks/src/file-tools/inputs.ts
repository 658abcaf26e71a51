import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { generated } from '../inputs.ts';
import type { SuiteContext } from '../suite.ts';

const EXTENSIONS = ['ts', 'ts', 'js', 'md', 'json'];
const AI_IGNORE = ['.env', '.env.*', '*.pem', '*.key', 'secrets/', '**/fixtures/private/**', '!.env.example'];

/** Text that looks like code, about 60 bytes a line. */
export function sourceText(lines: number, seed = 0): string {
  const line = (_: unknown, at: number): string =>
    `export const value${seed}x${at} = compute(input, ${at * 31}); // a step\n`;
  return Array.from({ length: lines }, line).join('');
}

/** A repository of `count` files, four to a folder, with an `.aiignore`. Ten hold `rareMarker`; five end in `.proto`. */
export function sourceTree(context: SuiteContext, count: number, nestedIgnoreFiles = 0): string {
  return generated(context, `source-tree-${count}-${nestedIgnoreFiles}`, (root) => {
    const write = (name: string, text: string): void => {
      mkdirSync(dirname(join(root, name)), { recursive: true });
      writeFileSync(join(root, name), text);
    };
    write('.git/HEAD', 'ref: refs/heads/main\n');
    write('.gitignore', 'node_modules/\n*.log\n');
    write('.aiignore', AI_IGNORE.join('\n'));
    write('secrets/key.ts', 'rareMarker');
    for (let index = 0; index < nestedIgnoreFiles; index++) {
      write(`package-${index}/.aiignore`, `private/\n*.secret\nlocal-${index}.json\n`);
      write(`package-${index}/private/key.ts`, 'rareMarker');
    }
    for (let index = 0; index < count; index++) {
      const folder = `package-${Math.floor(index / 400)}/area-${Math.floor(index / 40) % 10}/part-${Math.floor(index / 4) % 10}`;
      const extension = index % (count / 5) === 1 ? 'proto' : EXTENSIONS[index % EXTENSIONS.length];
      const marker = index % (count / 10) === 0 ? 'rareMarker();\n' : '';
      write(`${folder}/file-${index}.${extension}`, sourceText(20 + (index % 40), index) + marker);
    }
  });
}

/** A folder with `200.ts` and `2000.ts`, named for their lines. */
export function singleFiles(context: SuiteContext): string {
  return generated(context, 'single-files', (root) => {
    writeFileSync(join(root, '.aiignore'), AI_IGNORE.join('\n'));
    for (const lines of [200, 2000]) writeFileSync(join(root, `${lines}.ts`), sourceText(lines));
  });
}

/** A folder with `huge.log`, of 500 MB. */
export function hugeFile(context: SuiteContext): string {
  return generated(context, 'huge-file', (root) => {
    const block = sourceText(20_000);
    for (let size = 0; size < 500e6; size += block.length) appendFileSync(join(root, 'huge.log'), block);
  });
}
