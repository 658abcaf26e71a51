/** A place where another tool keeps agent configuration. */
export interface VendorLocation {
  vendor: string;
  /** `instructions` is one file, `rules` a folder of such files, and `skills` a folder of skills. */
  kind: 'instructions' | 'rules' | 'skills';
  /** Relative to the workspace or the user's folder. */
  path: string;
}

const SKILLS = ['claude', 'codex', 'gemini', 'cursor', 'opencode', 'github', 'pi', 'qi'].map(
  (vendor): VendorLocation => ({ vendor, kind: 'skills', path: `.${vendor}/skills` }),
);

/** In the order in which they merge: general instructions, then rules. `CLAUDE.local.md` is private, so not here. */
export const WORKSPACE_LOCATIONS: readonly VendorLocation[] = [
  { vendor: 'claude', kind: 'instructions', path: 'CLAUDE.md' },
  { vendor: 'claude', kind: 'instructions', path: '.claude/CLAUDE.md' },
  { vendor: 'gemini', kind: 'instructions', path: 'GEMINI.md' },
  { vendor: 'github', kind: 'instructions', path: '.github/copilot-instructions.md' },
  { vendor: 'cursor', kind: 'instructions', path: '.cursorrules' },
  { vendor: 'claude', kind: 'rules', path: '.claude/rules' },
  { vendor: 'github', kind: 'rules', path: '.github/instructions' },
  { vendor: 'cursor', kind: 'rules', path: '.cursor/rules' },
  ...SKILLS,
];

export const USER_LOCATIONS: readonly VendorLocation[] = [
  ...SKILLS,
  { vendor: 'github', kind: 'skills', path: '.copilot/skills' },
  { vendor: 'opencode', kind: 'skills', path: '.config/opencode/skills' },
  { vendor: 'pi', kind: 'skills', path: '.pi/agent/skills' },
];
