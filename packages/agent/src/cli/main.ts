#!/usr/bin/env node
import { createProgram } from './program.ts';
import { reportFailure } from './terminal.ts';

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  error.code === 'EPIPE' ? process.exit() : reportFailure(error),
);

createProgram().parseAsync().catch(reportFailure);
