// Real paths and containment. It is shared with the other Skillbelt packages, and is not public.

export {
  isFolder,
  isInside,
  isMissing,
  lstatIfExists,
  parentsOf,
  realPath,
  realPathOrSpelling,
  relativeInside,
  resolveInside,
  toPosixPath,
} from './containment.ts';
export { expandHome } from './expand-home.ts';
