// The ignore rules, as walks and tools use them. The other Skillbelt packages import this; it is not public API.

export { isBuiltInSecret } from './built-in-secrets.ts';
export { describeIgnored } from './decision.ts';
export type { FolderRules } from './folder-rules.ts';
export { AI_IGNORE_FILE, IGNORE_FILE_NAMES, RULE_ENTRY_NAMES, RULE_FILES, readRuleFile } from './ignore-files.ts';
export { IgnoreRules } from './ignore-rules.ts';
export { type EarlierRuleFiles, enforcedPolicy, noIgnorePolicy } from './policy.ts';
export {
  foldName,
  isProtectedInHome,
  isProtectedPath,
  PROTECTED_HOME_PATHS,
  PROTECTED_PATHS,
} from './protected-names.ts';
export { mayHoldTokens, REDACTED, redactTokens, restoreTokens } from './tokens.ts';
