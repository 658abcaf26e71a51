import { sha256 } from '../publication/sha256.ts';
import { type Boundary, checkNotIgnored, NEUTRAL_FILES } from './boundary.ts';
import { blocked, classify, type Intent } from './classify.ts';
import { DIRECTORY, fingerprintTarget, readBytes } from './fingerprint.ts';
import { mergeInstructions } from './merge-instructions.ts';
import type { PlannedAction } from './plan-format.ts';
import { decodeText, type ReadInstructions } from './read-instructions.ts';

/** A request to create a vendor-neutral file or folder, such as `AGENTS.md`. */
export interface MigrationRequest {
  /** `AGENTS.md`, `.aiignore`, `.agents`, `.agents/AGENTS.md`, `.agents/skills` or a path below that. */
  target: string;
  /** A file's text. Without it, a missing file gets a short start and an existing one stays as it is. */
  content?: string | undefined;
  /** Overrides the plan's `replaceExisting`. */
  replaceExisting?: boolean | undefined;
}

const INSTRUCTIONS_START = '# Instructions for agents\n';
const AI_IGNORE_START = '# Paths that agents must not list, read or write, in the syntax of .gitignore.\n';

/** Plans one requested file or folder, with `sections` merged into a file. */
export function planRequest(
  boundary: Boundary,
  request: MigrationRequest,
  sections: ReadInstructions['sections'] = [],
): PlannedAction {
  const { target, replaceExisting = false } = request;
  const kind = request.content !== undefined || NEUTRAL_FILES.includes(target) ? 'file' : 'directory';
  const sources = sections.map(({ source, digest }) => ({ path: source, digest }));
  const intent: Intent = { operation: kind === 'file' ? 'write-file' : 'create-directory', target, sources };
  try {
    const before = fingerprintTarget(boundary, target, kind);
    if (kind === 'directory') return classify(intent, { before, after: DIRECTORY }, false);
    if (before !== undefined && request.content === undefined)
      return planMerge(boundary, intent, before, sections, replaceExisting);
    const start = target === '.aiignore' ? AI_IGNORE_START : INSTRUCTIONS_START;
    const content = mergeInstructions(request.content ?? (sections.length > 0 ? '' : start), sections);
    return classify({ ...intent, content }, { before, after: sha256(content) }, replaceExisting);
  } catch (error) {
    return blocked(intent, error);
  }
}

/** An existing file keeps its own text and its line ends. */
function planMerge(
  { workspace, policy }: Boundary,
  intent: Intent,
  before: string,
  sections: ReadInstructions['sections'],
  replaceExisting: boolean,
): PlannedAction {
  if (sections.length === 0) return classify(intent, { before, after: before }, false);
  // The plan would reveal the text of an ignored file.
  checkNotIgnored(policy, intent.target);
  const bytes = readBytes(workspace, intent.target);
  const existing = decodeText(bytes, intent.target);
  const merged = mergeInstructions(existing, sections);
  const content = bytes.includes('\r\n') ? merged.replaceAll('\n', '\r\n') : merged;
  return classify(
    { ...intent, content },
    { before, after: merged === existing ? before : sha256(content) },
    replaceExisting,
  );
}
