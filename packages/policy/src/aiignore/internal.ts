// The matcher and loader of `.aiignore`, for walks and caches. It is shared with the other Skillbelt packages, and is not public.

export { matchAiIgnore, matchAiIgnoreSpellings } from './evaluate.ts';
export { AI_IGNORE_FILE, refreshAiIgnorePolicy } from './policy.ts';
