import { reportCodeFacts } from './code-facts.ts';
import { fileType } from './file-type.ts';
import { reportMarkdownFacts } from './markdown-facts.ts';
import { FACT_KINDS, type PackageReview, type Report, type ReviewedFile, type ReviewFact } from './review-fact.ts';
import { secretFiles } from './secret-files.ts';
import { reportJsonFacts } from './settings-facts.ts';
import { reportShellFacts } from './shell-facts.ts';
import { reportTextFacts } from './text-facts.ts';

/** Each of these matters where it stands, so it is stated for every line and not once a file. */
const STATED_BY_LINE = new Set<ReviewFact['kind']>(['invisible-characters', 'piped-download']);

interface Reviewed extends Pick<PackageReview, 'kind' | 'name' | 'skipped'> {
  entry: Pick<PackageReview, 'source' | 'commit' | 'computedHash'>;
  files: readonly ReviewedFile[];
}

/** The facts about a skill or plugin, by kind, then file, then line. Nothing in it is run. */
export function reviewPackage({ kind, name, entry, files, skipped }: Reviewed): PackageReview {
  const { source, commit, computedHash } = entry;
  const secrets = new Set(secretFiles(files));
  const facts = files.flatMap((file): ReviewFact[] => {
    const { path } = file;
    return secrets.has(path) ? [{ kind: 'secret', value: path, path, line: 1 }, ...fileFacts(file)] : fileFacts(file);
  });
  facts.sort((a, b) => FACT_KINDS.indexOf(a.kind) - FACT_KINDS.indexOf(b.kind));
  const bytes = files.reduce((sum, file) => sum + file.bytes.length, 0);
  return { kind, name, source, commit, computedHash, fileCount: files.length, bytes, facts, skipped };
}

function fileFacts(file: ReviewedFile): ReviewFact[] {
  const { path, bytes } = file;
  const { syntax, interpreter, isScript, binary } = fileType(file);
  const found: [kind: ReviewFact['kind'], value: string, offset: number][] = [];
  const report: Report = (...fact) => void found.push(fact);
  if (isScript) report('script', path, 0);
  if (binary) report('binary', binary, 0);
  if (interpreter) report('program', interpreter, 0);
  // A NUL byte does not stop a shell or a model from reading the rest, so it must not stop the review.
  const text = binary && syntax === 'other' ? '' : new TextDecoder().decode(bytes);
  reportTextFacts(text, path, report);
  if (syntax === 'markdown') reportMarkdownFacts(text, report);
  else if (syntax === 'shell') reportShellFacts(text, 0, report);
  else if (syntax === 'code') reportCodeFacts(text, 0, report);
  else if (syntax === 'json') reportJsonFacts(text, path, report);

  const facts = new Map<string, ReviewFact>();
  let [line, lineEnd] = [1, text.indexOf('\n')];
  for (const [kind, value, offset] of found.sort((a, b) => a[2] - b[2])) {
    for (; lineEnd !== -1 && lineEnd < offset; lineEnd = text.indexOf('\n', lineEnd + 1)) line++;
    facts.getOrInsert(`${kind} ${STATED_BY_LINE.has(kind) ? line : ''} ${value}`, { kind, value, path, line });
  }
  return [...facts.values()];
}
