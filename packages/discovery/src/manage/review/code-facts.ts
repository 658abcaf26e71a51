import type { Report } from './review-fact.ts';
import { reportShellFacts } from './shell-facts.ts';

/** A call that starts a process, up to the quote that opens its command. */
const PROCESS_CALL =
  /(?:\bsubprocess\.\w{1,20}|\bos\.(?:system|popen|exec\w{0,4})|\b(?:Popen|check_output|check_call|create_subprocess_\w{4,5})|(?<![\w.])(?:system|exec|spawn|execa)|\b(?:child_process|cp)['")]{0,2}\.(?:exec|spawn)|\b(?:exec|spawn)(?:File)?Sync|\bexecFile|\bBun\.spawn|\b(?:exec|Deno)\.Command)\(\s{0,40}[[(]?\s{0,40}[fr]?(["'`])((?:(?!\1)[^\n]){1,1000})/g;
/** A command that is built first and run later. */
const COMMAND_LIST = /\b\w{0,20}(?:cmd|command)\w{0,20} {0,3}= {0,3}\[\s{0,40}(["'])([\w./-]{1,200})\1/gi;

/** Reports the programs that Python, JavaScript and the like start under a name that is written out. */
export function reportCodeFacts(code: string, start: number, report: Report): void {
  for (const pattern of [PROCESS_CALL, COMMAND_LIST]) {
    for (const { 0: call, 2: command = '', index } of code.matchAll(pattern)) {
      reportShellFacts(command, start + index + call.lastIndexOf(command), report);
    }
  }
}
