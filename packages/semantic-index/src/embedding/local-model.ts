/** The weights file of each precision. */
export const WEIGHTS = { fp32: 'model', fp16: 'model_fp16', q8: 'model_quantized', q4: 'model_q4' } as const;

/** What decides a local model's vectors. */
export interface LocalModel {
  /** A hub id, or a folder that holds the model's files (absolute, or beginning with `.` or `~`). */
  model: string;
  /** The branch, tag or commit on the hub. By default, `main`. */
  revision: string;
  /** The precision of the weights. By default, `q8`. */
  dtype: keyof typeof WEIGHTS;
  /** How the vectors of a text's tokens are combined into one. By default, `mean`. */
  pooling: 'mean' | 'cls' | 'last_token';
  /** Put before each request, for a model that expects it, such as `query: `. Empty by default. */
  queryPrefix: string;
  /** Put before each skill's text, for a model that expects it, such as `passage: `. Empty by default. */
  documentPrefix: string;
}
