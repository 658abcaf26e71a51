import { execFile } from 'node:child_process';
import { cpSync, existsSync, globSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { createTree, DOT_PNG, serve, skillFile, writeTree } from '#testing';
import { usersEnvironment } from './users-environment.ts';

const root = join(import.meta.dirname, '../..');
const PACKAGES = ['skill-format', 'policy', 'discovery', 'sandbox-tools', 'plugins', 'semantic-index', 'agent'];
const tarballs = mkdtempSync(join(tmpdir(), 'skillbelt-tarballs-'));

async function run(cwd, command, ...args) {
  const env = usersEnvironment();
  return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout.trim();
}

/** An empty project that installs our tarballs by package name, and anything else from the registry. */
async function install(...specifiers) {
  const folder = createTree({
    'package.json': '{"type":"module"}',
    '.agents/skills/notes/SKILL.md': skillFile('notes'),
  });
  const tarball = (name) => globSync(join(tarballs, `skillbelt-${name}-[0-9]*.tgz`))[0];
  await run(folder, 'npm', 'install', ...specifiers.map((name) => (PACKAGES.includes(name) ? tarball(name) : name)));
  return folder;
}

const installed = (folder) =>
  globSync('{[!@]*,@*/*}/package.json', { cwd: join(folder, 'node_modules') })
    .map((path) => path.replace('/package.json', ''))
    .sort();

async function expectOutput(folder, script, output, runtimes = ['node']) {
  writeTree(folder, { 'main.js': script });
  for (const runtime of runtimes) expect(await run(folder, runtime, 'main.js'), runtime).toMatch(output);
}

async function expectCommandAndMainJob(folder) {
  expect(
    await run(folder, 'npx', '--no', 'skillbelt', 'list', '--no-default-skills', '--skills-dir', '.agents/skills'),
  ).toBe('notes  Helps with notes.');
  expect(await run(folder, 'node', 'review/src/main.ts')).toContain('orders.py: 19 lines, 2 functions, 5 finding(s)');
}

function copyExample(folder, library) {
  for (const part of ['src', 'project'])
    cpSync(join(root, 'examples/code-review', part), join(folder, 'review', part), { recursive: true });
  for (const file of globSync('review/src/*.ts', { cwd: folder })) {
    writeTree(folder, { [file]: readFileSync(join(folder, file), 'utf8').replaceAll('@skillbelt/agent', library) });
  }
}

beforeAll(async () => {
  await run(root, 'pnpm', '--filter', '@skillbelt/*', 'pack', '--pack-destination', tarballs);
  return () => rmSync(tarballs, { recursive: true });
});

test('skill-format brings only yaml, and parses a skill in Node, Bun and a browser', async () => {
  const folder = await install('skill-format');
  expect(installed(folder)).toEqual(['@skillbelt/skill-format', 'yaml']);
  const text = JSON.stringify(skillFile('notes', { extra: 'metadata: { team: [a, b] }' }));
  const parse = `import { parseSkill } from '@skillbelt/skill-format';
    const { skill } = parseSkill(${text});
    const result = [skill.name, skill.metadata.team].join('=');`;
  await expectOutput(folder, `${parse} console.log(result);`, 'notes=a,b', ['node', 'bun']);

  const imports = {
    '@skillbelt/skill-format': '/@skillbelt/skill-format/dist/index.js',
    yaml: '/yaml/browser/index.js',
  };
  const page = `<script type="importmap">${JSON.stringify({ imports })}</script>
    <script type="module">${parse} document.body.textContent = result;</script>`;
  const origin = await serve(({ url }, response) => {
    if (!url.endsWith('.js')) response.writeHead(200, { 'content-type': 'text/html' }).end(page);
    else
      response
        .writeHead(200, { 'content-type': 'text/javascript' })
        .end(readFileSync(join(folder, 'node_modules', url)));
  });
  const quiet = [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ];
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const browser = [
    '--headless',
    ...quiet,
    ...asRoot,
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    `--user-data-dir=${createTree()}`,
  ];
  expect(await run(folder, process.env.CHROMIUM ?? 'chromium', ...browser, '--dump-dom', origin)).toContain(
    '<body>notes=a,b</body>',
  );
});

test('sandbox-tools brings only policy and its own libraries, and runs under another SDK', async () => {
  const folder = await install('sandbox-tools', 'policy');
  expect(
    installed(folder).filter((name) =>
      /^(@skillbelt|@anthropic|@openai|@langchain|@modelcontext|yaml$|ai$)/.test(name),
    ),
  ).toEqual(['@skillbelt/policy', '@skillbelt/sandbox-tools']);
  await run(folder, 'npm', 'install', '@modelcontextprotocol/server@2', '@modelcontextprotocol/client@2');
  writeTree(folder, { 'work/a.txt': 'alpha', 'work/.env': 'alpha secret', 'work/.aiignore': '.env' });
  const script = `
    import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
    import { McpServer } from '@modelcontextprotocol/server';
    import { createSandboxTools } from '@skillbelt/sandbox-tools';
    import { registerMcpTools } from '@skillbelt/sandbox-tools/mcp';
    const [server, client] = [new McpServer({ name: 's', version: '1' }), new Client({ name: 'c', version: '1' })];
    registerMcpTools(server, createSandboxTools({ workspace: 'work', shell: true }));
    const ends = InMemoryTransport.createLinkedPair();
    await Promise.all([server.connect(ends[0]), client.connect(ends[1])]);
    for (const [name, input] of [['Grep', { pattern: 'alpha' }], ['Bash', { command: 'cat a.txt' }], ['Read', { file_path: '.env' }]]) {
      console.log((await client.callTool({ name, arguments: input })).content[0].text.trim());
    }
    await client.close();`;
  await expectOutput(folder, script, /^a\.txt:1:alpha\nalpha\nAccess denied.*line 1/);
});

test('agent runs the main job and the command with nothing compiled and no optional peer', async () => {
  const folder = await install(...PACKAGES);
  expect(installed(folder).filter((name) => /transformers|hnswlib|sandbox-runtime|^pg$|langchain/.test(name))).toEqual(
    [],
  );
  expect(globSync('node_modules/**/{*.node,binding.gyp}', { cwd: folder })).toEqual([]);
  copyExample(folder, '@skillbelt/agent');
  await expectCommandAndMainJob(folder);
  await expect(run(folder, 'npx', '--no', 'skillbelt', 'index', 'build', '--threshold', '0')).rejects.toThrow(
    'npm install @huggingface/transformers',
  );

  const script = `
    import { loadCatalog } from '@skillbelt/discovery';
    import { validatePluginCatalog } from '@skillbelt/plugins';
    import { SkillsIndex } from '@skillbelt/semantic-index';
    const options = { userDirectory: '.' };
    await SkillsIndex.builder(options).embedder(false).outputFile('index').build();
    const [{ name }] = await (await SkillsIndex.open('index')).search('notes');
    console.log(name, loadCatalog(options).skills.length, validatePluginCatalog(options).valid);`;
  await expectOutput(folder, script, 'notes 1 true');
});

test('an application with no optional peer bundles with esbuild, and names what must stay external', async () => {
  const folder = await install(...PACKAGES, 'esbuild');
  // Bytes after its end make Read convert a picture.
  writeTree(folder, { 'a.txt': 'alpha', 'odd.png': Buffer.concat([DOT_PNG, Buffer.alloc(16)]) });
  const script = `
    import { createSkillsAgent, sqliteConversationStore } from '@skillbelt/agent';
    import { toAiSdkAgent } from '@skillbelt/agent/ai-sdk';
    import { scriptedModel } from '@skillbelt/agent/testing';
    const calls = [
      ['Skill', { skill: 'notes' }],
      ['Bash', { command: 'cat a.txt' }],
      ['Grep', { pattern: 'alpha', glob: '*.txt' }],
      ['Read', { file_path: 'odd.png' }],
    ];
    const report = ({ results }) => JSON.stringify(results.map(({ content }) => content.trim()));
    const chatModel = scriptedModel([...calls.map(([tool, input]) => ({ tool, input })), report]);
    const conversationStore = sqliteConversationStore({ file: process.argv[1] + '.db' });
    const agent = createSkillsAgent({ chatModel, conversationStore, shell: true });
    toAiSdkAgent(agent, { conversationId: 'c' })
      .generate({ prompt: 'Go.' })
      .then(({ text }) => console.log(text))
      .finally(() => agent[Symbol.asyncDispose]());`;
  // Only what the shell needs is on PATH, so the machine's own ripgrep cannot stand in.
  const programs = (await run(folder, 'which', 'bash', 'bwrap', 'nsenter', 'cat')).split('\n');
  const PATH = createTree(Object.fromEntries(programs.map((link) => [basename(link), { link }])));
  writeTree(folder, { 'main.js': script });
  const resultsOf = async (file, ...flags) => {
    await run(
      folder,
      'npx',
      '--no',
      '--',
      'esbuild',
      'main.js',
      '--bundle',
      '--platform=node',
      `--outfile=${file}`,
      ...flags,
    );
    return JSON.parse(await run(folder, 'env', `PATH=${PATH}`, process.execPath, file));
  };
  const esm = ['--format=esm', '--banner:js=const require = process.getBuiltinModule;'];
  const has = (text) => expect.stringContaining(text);

  for (const [name, flags] of [
    ['app.cjs', []],
    ['app.mjs', [...esm, '--minify']],
  ]) {
    expect(await resultsOf(join(createTree(), name), ...flags), name).toEqual([
      has('<skill_content name="notes">'),
      'alpha',
      has('--external:@vscode/ripgrep'),
      has('--external:@skillbelt/*'),
    ]);
  }
  expect((await resultsOf('search.cjs', '--external:@vscode/ripgrep'))[2]).toBe('a.txt:1:alpha');
  expect((await resultsOf('whole.mjs', ...esm, '--external:@skillbelt/*')).slice(2)).toEqual([
    'a.txt:1:alpha',
    has('shown as a still picture'),
  ]);
});

test('the repository, installed from git, gives the same command and library', async () => {
  const folder = await install(`git+${pathToFileURL(root)}`);
  copyExample(folder, 'skillbelt');
  await expectCommandAndMainJob(folder);
  const names = (library) => [
    '--input-type=module',
    '-e',
    `console.log(Object.keys(await import('${library}')).join())`,
  ];
  expect(await run(folder, 'node', ...names('skillbelt'))).toBe(
    await run(join(root, 'examples/code-review'), 'node', ...names('@skillbelt/agent')),
  );

  const typed =
    "import { parseSkill } from 'skillbelt';\nimport { toAiSdkTools } from 'skillbelt/sandbox-tools/ai-sdk';\nexport const n: number = parseSkill('').diagnostics;\ntoAiSdkTools([]);";
  writeTree(folder, { 'typed.ts': typed });
  const tsc = run(
    folder,
    join(root, 'node_modules/.bin/tsc'),
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    'typed.ts',
  );
  await expect(tsc).rejects.toMatchObject({
    stdout: expect.stringMatching(/^typed\.ts\(3,\d+\).*'Diagnostic\[\]' is not assignable.*\n$/),
  });
});

test('changeset version and a dry-run publish cover all seven packages', async () => {
  const clone = createTree();
  await run(clone, 'git', 'clone', '--quiet', root, '.');
  await run(clone, 'git', 'checkout', '--quiet', '-B', 'main');
  await run(clone, 'pnpm', 'install', '--frozen-lockfile', '--ignore-scripts');
  for (const name of PACKAGES)
    cpSync(join(root, 'packages', name, 'dist'), join(clone, 'packages', name, 'dist'), { recursive: true });
  writeTree(clone, { '.changeset/trial.md': "---\n'@skillbelt/policy': patch\n---\n\nA trial.\n" });
  await run(clone, 'pnpm', 'changeset', 'version');

  const { version } = JSON.parse(readFileSync(join(clone, 'packages/agent/package.json'), 'utf8'));
  expect(version).not.toBe(JSON.parse(readFileSync(join(root, 'packages/agent/package.json'), 'utf8')).version);
  const published = await run(clone, 'pnpm', 'publish', '--recursive', '--dry-run', '--no-git-checks');
  for (const name of PACKAGES) {
    expect(published).toContain(`@skillbelt/${name}@${version}`);
    expect(existsSync(join(clone, 'packages', name, 'CHANGELOG.md'))).toBe(true);
  }
});
