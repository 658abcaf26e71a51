import type { ToolCall } from '@skillbelt/policy';

/** A call that the model wants to make. */
export interface PendingCall extends ToolCall {
  signal?: AbortSignal;
}

/** Decides a call that the active skills' `allowed-tools` do not cover. Only `true` lets it run. */
export type ApproveTool = (call: PendingCall & { skills: string[]; reason: string }) => boolean | Promise<boolean>;
