import type { ToolCall } from '@skillbelt/policy';

/** A call that the model wants to make. */
export interface PendingCall extends ToolCall {
  signal?: AbortSignal;
}

/** `true` lets the call run, `'wait'` ends the turn with a pending approval, and anything else denies the call. */
export type ApprovalDecision = boolean | 'wait';

/** Decides a call that the active skills' `allowed-tools` do not cover, or that `needsApproval` names. */
export type ApproveTool = (
  call: PendingCall & {
    skills: string[];
    reason: string;
    /** False where only `needsApproval` stands in the call's way. */
    isOutsideSkills: boolean;
  },
) => ApprovalDecision | Promise<ApprovalDecision>;

/** A call that waits for an answer, as plain data. */
export interface PendingApproval {
  /** Identifies this request in its answer. */
  id: string;
  /** The `id` of the call's `tool-call` event. */
  toolCallId: string;
  /** The name of the tool. */
  tool: string;
  /** The input with which the call will run if it is approved. */
  input: unknown;
  /** Why it needs approval. */
  reason: string;
}

/** The answer to a pending approval. */
export interface ApprovalAnswer {
  /** The `id` of the pending approval. */
  id: string;
  /** True runs the call, and false refuses it. */
  approved: boolean;
  /** What the model is told if the call is refused. */
  reason?: string;
}
