const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** Dependencies, build output, caches and lock files. */
const NAMES = words(`
  node_modules bower_components jspm_packages vendor third_party pods .pnpm-store .pnp .yarn .bundle
  venv .venv site-packages __pycache__ __pypackages__ .tox .nox .eggs .mypy_cache .pytest_cache .ruff_cache
  dist build _build out output target bin obj deriveddata generated coverage htmlcov .nyc_output storybook-static
  .next .nuxt .output .svelte-kit .angular .docusaurus .expo .turbo .parcel-cache .cache .gradle .dart_tool
  .git .ds_store thumbs.db
  package-lock.json npm-shrinkwrap.json pnpm-lock.yaml packages.lock.json go.sum
`);

/** Matches lock files by their ending, both as `*.lock` and named in full, such as `yarn.lock`. */
const LOCK_FILE = /[.-]lock(?:b|\.json|\.yaml)?$/;

/** Extensions of build output and media. They count only after `*.`, since a picture named in full may be private. */
const EXTENSIONS = words(`
  min.js min.css bundle.js map js.map css.map tsbuildinfo pyc pyo pyd py[cod] egg egg-info whl
  class jar war o obj a lib so dylib dll exe wasm
  png jpg jpeg gif webp avif bmp tif tiff ico svg psd heic mp3 wav ogg flac m4a mp4 mov avi mkv webm
  woff woff2 ttf otf eot
`);

/**
 * Whether a pattern in another tool's ignore file is meant to keep clutter out of searches, not to hide something
 * private.
 */
export function isNoisePattern(pattern: string): boolean {
  const parts = pattern.trim().toLowerCase().split('/');
  const name = parts.findLast((part) => !/^(?:\**|\*\.\*)$/.test(part));
  if (name === undefined || NAMES.has(name) || LOCK_FILE.test(name)) return true;
  return EXTENSIONS.has(/^\*+\.(.+)$/.exec(name)?.[1] ?? '');
}
