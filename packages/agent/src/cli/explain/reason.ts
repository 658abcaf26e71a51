import type { Diagnostic } from '@skillbelt/skill-format';

/** One verdict, with the file and line that decided it. */
export interface Reason extends Pick<Diagnostic, 'message' | 'path' | 'line'> {
  verdict: 'loaded' | 'shadowed' | 'hidden' | 'refused' | 'restricted' | 'warning' | 'allowed' | 'denied';
}
