// What the other Skillbelt packages share. Not part of the public API.

export { checkOptions, isOptionsObject } from '@skillbelt/policy/internal/errors';
export { EFFECTS } from './annotations.ts';
export { SANDBOX_TOOLS_OPTIONS, sandboxTools, shellSessionFor } from './create-sandbox-tools.ts';
export { Jail } from './jail/jail.ts';
export type { Operation } from './jail/options.ts';
export { kind, type OptionKind, type OptionKinds } from './options/option-kinds.ts';
export { firstBytes, withNotes } from './output/truncate.ts';
export { findRipgrep } from './search/ripgrep-binary.ts';
export { quoted } from './shell/quoted.ts';
export type { ShellSession } from './shell/session.ts';
export { untilAborted } from './until-aborted.ts';
