import type { FinishReason } from 'ai';
import type { PendingApproval } from '../config/approval.ts';

/** How a turn ends. */
export interface LoopResult {
  /** The model's last reply. */
  text: string;
  /** `step-limit` if the turn took all of `maxSteps`, `approval-pending` if a call waits, or else the model's own reason. */
  finishReason: FinishReason | 'step-limit' | 'approval-pending';
  /** The calls that wait, if any do. */
  approvals?: PendingApproval[];
  /** The number of model calls. */
  steps: number;
}

/** Whether the model said all that it meant to. Some servers give no reason for an ordinary end. */
export function isComplete(reason: LoopResult['finishReason']): boolean {
  return reason === 'stop' || reason === 'other';
}
