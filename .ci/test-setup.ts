import * as fc from 'fast-check';

// Property tests repeat exactly. FUZZ_SEED and FUZZ_RUNS turn them into a long fuzzing run.
fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 20_270_104),
  numRuns: Number(process.env.FUZZ_RUNS ?? 200),
});
