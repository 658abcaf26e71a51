import { errorCode, SkillbeltError } from './errors.ts';

/** Loads an optional peer dependency. If it is not installed, the error gives the command that installs it. */
export async function importPeer<Module>(name: string, feature: string, load: () => Promise<Module>): Promise<Module> {
  try {
    return await load();
  } catch (cause) {
    if (errorCode(cause) !== 'ERR_MODULE_NOT_FOUND') throw cause;
    throw new SkillbeltError('peer-missing', `${feature} needs ${name}. Install it with: npm install ${name}`, {
      cause,
    });
  }
}
