// Every `/internal/*` subpath is built into this one file, since one file is quicker to import than five.

export * from './aiignore/internal.ts';
export * from './errors/internal.ts';
export * from './limits/internal.ts';
export * from './paths/internal.ts';
export * from './patterns/internal.ts';
