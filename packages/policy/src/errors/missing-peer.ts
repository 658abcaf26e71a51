import { errorCode, SkillbeltError } from './errors.ts';

/**
 * The handler for a failed import of an optional peer, whose error names the command that installs it. Pass it to
 * the import's own `catch`, because only then does esbuild bundle an application that lacks the peer.
 */
export function missingPeer(name: string, feature: string): (cause: unknown) => never {
  return (cause) => {
    if (errorCode(cause) !== 'ERR_MODULE_NOT_FOUND') throw cause;
    throw new SkillbeltError('peer-missing', `${feature} needs ${name}. Install it with: npm install ${name}`, {
      cause,
    });
  };
}
