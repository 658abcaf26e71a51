/** This process's variables, without those that pnpm gives its scripts. They would steer npm back into this workspace. */
export function usersEnvironment(): NodeJS.ProcessEnv {
  const isPnpms = (name: string): boolean => /^(npm_|pnpm_|NODE_PATH$)/i.test(name) && !/registry/i.test(name);
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !isPnpms(name)));
}
