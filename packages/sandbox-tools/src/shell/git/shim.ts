// In the sandbox `git` is this script. Git's folder is read-only there, so a call that only reads runs at once, and any
// other is handed to the host: the script writes it to a folder that the host watches, and waits for the answer.

import { MAILBOX } from '../bubblewrap/request.ts';
import { systemProgram } from '../host-programs.ts';
import { quoted } from '../quoted.ts';

/** These read only git's own folder, or write plain files. */
const READ_HISTORY = `
  archive bundle cat-file check-attr check-ignore check-ref-format cherry count-objects credential diff-tree fast-export
  for-each-ref format-patch help interpret-trailers log ls-remote ls-tree merge-base name-rev patch-id range-diff rev-list
  rev-parse shortlog show show-branch show-ref stripspace upload-pack var verify-commit verify-tag version whatchanged`;
/** These also read the work tree, where they would take a masked file for a changed one. */
export const READ_WORK_TREE = ['status', 'diff', 'diff-files', 'diff-index', 'ls-files', 'grep', 'describe', 'blame'];

/** The shim must read git's input in order to pass it on. It does so only where git wants input, or it would swallow the input of a loop around git. */
const READS_INPUT = `
  case $subcommand in apply|am|fast-import|mktree|mktag|unpack-objects|pack-objects|commit-tree) reads=1;; esac
  for argument in "\${arguments[@]}"; do
    case $subcommand,$argument in
      switch,-|checkout,-|merge,-|rebase,-|cherry-pick,-) ;;
      *,-|*,-[Ff]-|*,--*=-|*,*/dev/stdin|*,--stdin*|*,--index-info|*,--batch*|*,-p|*,--patch|*,--interactive|clean,-i|add,-i) reads=1;;
    esac
  done`;

/** The text of the script. */
export function shimScript(options: { git: string; canWrite: boolean; hasMasks: boolean }): string {
  const { git, canWrite, hasMasks } = options;
  const reading = READ_WORK_TREE.join('|');
  return `#!${systemProgram('bash', [])} -p
git=${quoted(git)} arguments=("$@")
[[ \${0##*/} == git ]] || exec -a "\${0##*/}" "$git" "$@"
while [[ $1 == -* ]]; do
  case $1 in -C|-c|--git-dir|--work-tree|--namespace|--config-env|--attr-source) shift;; esac
  shift
done
subcommand=$1
case $subcommand in
  ''|${READ_HISTORY.trim().split(/\s+/).join('|')}) direct=1;;
  ${reading}) direct=${hasMasks ? '' : 1};;
  *) direct=${canWrite ? '' : 1};;
esac
[[ $direct ]] && exec "$git" "\${arguments[@]}"

call=${MAILBOX}/$$-$RANDOM reads=
${READS_INPUT}
[[ /dev/fd/1 -ef /dev/fd/2 ]] && streams=merged || streams=apart
{
  { [[ ! $reads ]] || command -p cat > $call.in; } &&
  { printf '%s\\0' "$(pwd -P)" "$subcommand" $streams \${#arguments[@]} "\${arguments[@]}" && command -p env -0; } > $call.request &&
  command -p mkfifo $call.answer && exec {answer}<> $call.answer && : > $call.ready
} || { echo 'git changed nothing: the call could not be handed to the host.' >&2; exit 128; }
read -r -d '' -u $answer status message
[[ -s $call.out ]] && command -p cat $call.out
[[ -s $call.err ]] && command -p cat $call.err >&2
if [[ $status == direct ]]; then
  if [[ $reads ]]; then exec < $call.in; fi
  "$git" "\${arguments[@]}" && exit
  status=$?
fi
command -p rm -f $call.*
[[ $message ]] && printf '%s\\n' "$message" >&2
exit $status
`;
}
