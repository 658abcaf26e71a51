// Runs the command that the process was started with.
import { runProgram } from './program.ts';
import { reportFailure } from './terminal.ts';

// A reader such as `head` may close the pipe early. That is no failure, and the command still finishes its work.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    if (stream === process.stdout) reportFailure(error);
    else process.exitCode = 1;
  });
}

runProgram(process.argv.slice(2)).catch(reportFailure);
