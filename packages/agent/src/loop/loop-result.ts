import type { FinishReason } from 'ai';

/** How a turn ends. */
export interface LoopResult {
  /** The model's last reply. */
  text: string;
  /** `step-limit` where the model still wanted to go on; otherwise the model's own reason. */
  finishReason: FinishReason | 'step-limit';
  /** The number of model calls. */
  steps: number;
}

/** Whether the model said all that it meant to. Some servers give no reason for an ordinary end. */
export function isComplete(reason: LoopResult['finishReason']): boolean {
  return reason === 'stop' || reason === 'other';
}
