#!/usr/bin/env node
import { runProgram } from './program.ts';
import { reportFailure } from './terminal.ts';

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  error.code === 'EPIPE' ? process.exit() : reportFailure(error),
);

runProgram(process.argv.slice(2)).catch(reportFailure);
