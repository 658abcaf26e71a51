/** A picture for the model. */
export interface Media {
  /** Such as `image/png`. */
  mediaType: string;
  /** The bytes, in base64. */
  data: string;
}

/** What a tool call returns. A denial or a failure is a result too, never an exception. */
export interface ToolResult {
  /** Text for the model. After an error it says what to do next. */
  content: string;
  /** Whether the call was denied or has failed. */
  isError: boolean;
  /** Pictures that the model is shown after the text. */
  media?: Media[];
  /** Data for the host. The model never sees it. After an error it has a `code`. */
  details?: Record<string, unknown>;
}
