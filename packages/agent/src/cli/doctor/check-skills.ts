import { type CatalogSkill, reviewSkills } from '@skillbelt/discovery';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { type BashToolOptions, bashTool } from '@skillbelt/sandbox-tools';
import { quoted } from '@skillbelt/sandbox-tools/internal';
import { type Check, installCommand } from './check.ts';

/** Prints each module that a skill's Python files import at their top, and that is neither its own nor installed. */
const MISSING_MODULES = `
import ast, importlib.util, pathlib, sys
files = list(pathlib.Path(sys.argv[1]).rglob("*.py"))
own = {name for file in files for name in (file.stem, *file.parent.parts)}
names = set()
for file in files:
    try: nodes = ast.parse(file.read_bytes()).body
    except (OSError, SyntaxError, ValueError): continue
    names |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    names |= {node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level}
for name in sorted({name.split(".")[0] for name in names} - own):
    if not importlib.util.find_spec(name): print("module", name)`;

/** Modules whose packages have other names. */
const PYPI = new Map(
  Object.entries({
    PIL: 'pillow',
    yaml: 'pyyaml',
    docx: 'python-docx',
    pptx: 'python-pptx',
    cv2: 'opencv-python',
    bs4: 'beautifulsoup4',
    sklearn: 'scikit-learn',
    fitz: 'pymupdf',
    dotenv: 'python-dotenv',
    dateutil: 'python-dateutil',
  }),
);

/** Whether commands find the programs and Python modules that a skill's scripts need. Nothing of the skill is run. */
export async function checkSkill({ name, directory }: CatalogSkill, options: BashToolOptions): Promise<Check[]> {
  if (!directory) return [];
  const programs = await programsOf(directory).catch((error: unknown) => errorMessage(error));
  if (typeof programs === 'string')
    return [{ name, status: 'note', detail: `Its scripts cannot be read: ${programs}` }];
  if (programs.length === 0) return [];
  const command = [
    `for program in ${programs.map(quoted).join(' ')}; do command -v -- "$program" >/dev/null || echo "program $program"; done`,
    // Away from the workspace, so that none of its files is imported.
    programs.some((program) => program.startsWith('python'))
      ? `cd / && python3 -c ${quoted(MISSING_MODULES)} ${quoted(directory)} 2>/dev/null`
      : '',
  ];
  await using bash = bashTool({ ...options, readOnlyDirectories: [directory] });
  const { content, details } = await bash.execute({ command: command.join('\n') });
  if (details?.exitCode === undefined) return [{ name, status: 'problem', detail: content }];

  const missing = (kind: string): string[] =>
    content.split('\n').flatMap((line) => (line.startsWith(`${kind} `) ? line.slice(kind.length + 1) : []));
  const modules = missing('module');
  const checks = missing('program').map(
    (program): Check => ({
      name,
      status: 'problem',
      detail: `Its scripts may run ${program}, which commands do not find.`,
      fix: installCommand(program),
    }),
  );
  if (modules.length > 0) {
    const fix = `python3 -m pip install ${modules.map((module) => PYPI.get(module) ?? module).join(' ')}`;
    checks.push({
      name,
      status: 'problem',
      detail: `Its scripts import ${modules.join(', ')}, which Python does not find.`,
      fix,
    });
  }
  return checks.length > 0 ? checks : [{ name, status: 'ok', detail: `Commands find ${programs.join(', ')}.` }];
}

/** The programs that a skill's scripts run, by the reading that `review` gives them. */
async function programsOf(directory: string): Promise<string[]> {
  const { facts = [] } = (await reviewSkills(directory)).reviews[0] ?? {};
  const scripts = new Set(facts.flatMap(({ kind, path }) => (kind === 'script' ? path : [])));
  const programs = facts.filter(
    ({ kind, path, value }) => kind === 'program' && scripts.has(path) && /^\w[\w.+-]*$/.test(value),
  );
  const python = scripts.values().some((path) => path.endsWith('.py')) ? ['python3'] : [];
  return [...new Set([...python, ...programs.map(({ value }) => value)])].sort();
}
