/** Why a text that cannot be read is not plain UTF-8, if that is the cause. */
export function encodingFault(text: string): { message: string; hint: string } | undefined {
  if (text.includes('\0')) {
    return { message: 'The file is not UTF-8 text: it may be UTF-16.', hint: 'Save the file as UTF-8.' };
  }
  if (text.includes('\x1b[')) {
    const hint = 'Remove them, or save the text again with colour turned off.';
    return { message: 'The file holds ANSI escape codes, which colour text in a terminal.', hint };
  }
  return undefined;
}
