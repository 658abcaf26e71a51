/** The most characters in one file. */
export const MAX_FILE_LENGTH = 4 * 1024 * 1024;
/** The most characters between the fences. */
export const MAX_FRONTMATTER_LENGTH = 64 * 1024;
/** The most top-level keys. */
export const MAX_KEYS = 1000;
/** The most levels of lists and maps. */
export const MAX_DEPTH = 64;
/** The most resources that an activated skill lists. */
export const MAX_LISTED_RESOURCES = 100;
