/** The memory folder of a workspace, unless the host names another. */
export const DEFAULT_MEMORY_FOLDER = '.memory';

/** The folder in it that holds named users' notes. Even tools that have no memories keep out of it. */
export const USERS_FOLDER = '.skillbelt-users';
