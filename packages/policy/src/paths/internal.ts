// Real paths and containment. The other Skillbelt packages import this; it is not public API.

export { changeStamp, keepsChangeTimes } from './change-stamp.ts';
export {
  isFolder,
  isInside,
  isMissing,
  lstatIfExists,
  parentsOf,
  realPath,
  realPathIfPossible,
  relativeInside,
  resolveInside,
  toPosixPath,
} from './containment.ts';
export { expandHome } from './expand-home.ts';
export { linkSavedAsText } from './link-saved-as-text.ts';
export { makePrivateFolder } from './private-folder.ts';
export { repositoryParents, repositoryTop } from './repository-top.ts';
