export { buildSkillsIndex, type SkillsIndexResult } from './build/build-skills-index.ts';
export type { SkillsIndexBuilder } from './build/index-builder.ts';
export type { SkillsIndexOptions } from './build/index-options.ts';
export { type AiSdkEmbedderOptions, aiSdkEmbedder } from './embedding/ai-sdk-embedder.ts';
export type { EmbedOptions, IndexModel, SkillEmbedder } from './embedding/embedder.ts';
export { type LocalEmbedderOptions, localEmbedder } from './embedding/local-embedder.ts';
export type { QueryTerm } from './keywords/keyword-query.ts';
export type { SkillField } from './keywords/terms.ts';
export { evaluateRanking, type LabelledQuery, type RankingMiss, type RankingReport } from './search/evaluate.ts';
export type { SkillMatch } from './search/rank.ts';
export {
  createSkillRetriever,
  type SemanticDiscoveryOptions,
  type SkillRetriever,
  type SkillRetrieverOptions,
} from './search/retriever.ts';
export type { SkillSearchOptions } from './search/searcher.ts';
export type { SkillShortlist } from './search/shortlist.ts';
export { type OpenIndexOptions, SkillsIndex } from './search/skills-index.ts';
export type {
  IndexInfo,
  IndexUpdate,
  IndexVersion,
  SkillIndexStore,
  SkillRecord,
  StoreCandidate,
  StoreQuery,
} from './store-contract.ts';
export { type BlobStoreOptions, blobStore } from './stores/blob-store.ts';
export { type PostgresStoreOptions, postgresStore } from './stores/postgres/postgres-store.ts';
