import { isUtf8 } from 'node:buffer';
import { SkillbeltError } from '@skillbelt/policy';
import { parseFrontmatter } from '@skillbelt/skill-format';
import { sha256 } from '../publication/sha256.ts';
import type { VendorLocation } from '../vendor-locations.ts';
import { type Boundary, checkSource } from './boundary.ts';
import { blocked } from './classify.ts';
import { readBytes } from './fingerprint.ts';
import type { VendorSource } from './list-sources.ts';
import type { InstructionSection } from './merge-instructions.ts';
import type { PlannedAction } from './plan-format.ts';
import { ruleScope } from './rule-scope.ts';

/** What vendor files give to `AGENTS.md`, and a blocked action for each one that cannot be taken. */
export interface ReadInstructions {
  sections: (InstructionSection & { digest: string })[];
  refused: PlannedAction[];
}

/** Reads instruction files and rules. */
export function readInstructions(boundary: Boundary, sources: VendorSource[]): ReadInstructions {
  const result: ReadInstructions = { sections: [], refused: [] };
  for (const { location, path, fault } of sources) {
    try {
      if (fault) throw fault;
      result.sections.push(readSection(boundary, location, path));
    } catch (error) {
      result.refused.push(blocked({ operation: 'write-file', target: 'AGENTS.md', sources: [{ path }] }, error));
    }
  }
  return result;
}

function readSection(
  boundary: Boundary,
  { vendor, kind }: VendorLocation,
  source: string,
): ReadInstructions['sections'][number] {
  checkSource(boundary, source, 'file');
  const bytes = readBytes(boundary.workspace, source);
  const section = { source, digest: sha256(bytes), text: decodeText(bytes, source) };
  if (kind !== 'rules') return section;
  const { frontmatter, body, diagnostics } = parseFrontmatter(section.text);
  // Without its front matter, a rule for a few files would come to apply to all.
  const fault = diagnostics.find(({ severity }) => severity === 'error');
  if (fault) throw new SkillbeltError('rule-invalid', `${source}:${fault.line}: ${fault.message}`);
  return { ...section, text: body, scope: ruleScope(vendor, source, frontmatter) };
}

/** Text with LF line ends. Another encoding is refused, since decoding it would lose characters. */
export function decodeText(bytes: Buffer, path: string): string {
  if (isUtf8(bytes) && !bytes.includes(0)) return new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
  throw new SkillbeltError(
    'encoding-invalid',
    `${path} is not UTF-8 text${bytes.includes(0) ? ': it may be UTF-16' : ''}. Save it as UTF-8.`,
  );
}
