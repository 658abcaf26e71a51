import type { OfferedPackage } from '@skillbelt/discovery';
import { SkillbeltError } from '@skillbelt/policy';
import { oneLine, printable } from '../terminal.ts';

/** Throws unless there is a user to ask, who sees what is printed. */
export function requireTerminal({ json }: { json?: boolean | undefined }, advice: string): void {
  if (process.stdin.isTTY && process.stdout.isTTY && !json) return;
  const cause = json ? 'With --json nothing is asked' : 'There is no terminal to ask at';
  throw new SkillbeltError('confirmation-needed', `${cause}, so nothing was changed. ${advice}`);
}

/** Asks a question whose default answer is no. */
export async function askToGoOn(message: string): Promise<boolean> {
  const { confirm } = await import('@clack/prompts');
  return (await confirm({ message, initialValue: false })) === true;
}

/** Lets the user pick from what a source holds. Ctrl-C picks nothing. */
export async function askWhichToAdd(offered: OfferedPackage[]): Promise<OfferedPackage[]> {
  const { multiselect } = await import('@clack/prompts');
  const width = (process.stdout.columns || 80) - 8;
  const options = offered.map(({ kind, name, description }, value) => {
    const title = kind === 'plugin' ? `${name} (plugin)` : name;
    return { value, label: printable(oneLine([title, description].filter(Boolean).join(': '), width)) };
  });
  const chosen = await multiselect({ message: 'Choose what to add (space picks one, a picks all)', options });
  return offered.filter((_, index) => Array.isArray(chosen) && chosen.includes(index));
}
