/** The weights file of each precision. */
export const WEIGHTS = { fp32: 'model', fp16: 'model_fp16', q8: 'model_quantized', q4: 'model_q4' } as const;

/** What decides a local model's vectors. */
export interface LocalModel {
  /** A hub id, or a folder that holds the model's files (absolute, or beginning with `.` or `~`). */
  model: string;
  revision: string;
  dtype: keyof typeof WEIGHTS;
  pooling: 'mean' | 'cls' | 'last_token';
  queryPrefix: string;
  documentPrefix: string;
}
