/** What a tool call gives back. A denial or a failure is a result too, never an exception. */
export interface ToolResult {
  /** Text for the model. After an error it says what to do next. */
  content: string;
  isError: boolean;
  /** Data for the host. The model never sees it. */
  details?: Record<string, unknown>;
}
