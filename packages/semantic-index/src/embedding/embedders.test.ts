import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { MockEmbeddingModelV4 } from 'ai/test';
import { expect, onTestFinished, test } from 'vitest';
import { createTree, FROM_SOURCE, serve } from '#testing';
import { aiSdkEmbedder, buildSkillsIndex, localEmbedder, SkillsIndex } from '../index.ts';
import { copyOfModel, model, project } from '../skills.fixture.ts';

test('a vector does not depend on the texts beside it', async () => {
  const [alone] = await model.embed(['Cut clips.'], { purpose: 'document' });
  const [, beside] = await model.embed(['A much longer text about something else.', 'Cut clips.'], {
    purpose: 'document',
  });
  expect(beside).toEqual(alone);
});

test('a prefix goes only before texts of its purpose', async () => {
  const prefixed = localEmbedder({ queryPrefix: 'query: ' });
  expect(await prefixed.embed(['x'], { purpose: 'query' })).toEqual(
    await model.embed(['query: x'], { purpose: 'query' }),
  );
  expect(await prefixed.embed(['x'], { purpose: 'document' })).toEqual(await model.embed(['x'], { purpose: 'query' }));
});

test('a cached model loads without the network', async () => {
  await copyOfModel();
  // In a process of its own, since the library remembers what the hub has told it.
  const script = `
    globalThis.fetch = () => process.exit(3);
    const { localEmbedder } = await import('./local-embedder.ts');
    console.log((await localEmbedder().embed(['x'], { purpose: 'query' }))[0].length);`;
  const args = [...FROM_SOURCE, '--input-type=module', '--eval', script];
  expect(execFileSync(process.execPath, args, { cwd: import.meta.dirname, encoding: 'utf8' })).toContain('384');
});

test('a copy of the model in a folder is the same model, until its weights change', async () => {
  const { options, file } = project();
  await buildSkillsIndex({ ...options, embedder: model, threshold: 0 });
  const folder = await copyOfModel();
  const search = async () =>
    (await SkillsIndex.open(file, { embedder: localEmbedder({ model: folder }) })).search('puppy');
  expect((await search())[0]?.name).toBe('dog-care');
  appendFileSync(join(folder, 'onnx/model_quantized.onnx'), '\0');
  await expect(search()).rejects.toMatchObject({ code: 'index-model-mismatch' });
});

test('a cached model that was cut short is downloaded again', async () => {
  const [whole, cacheDirectory] = [await copyOfModel(), createTree()];
  cpSync(whole, join(cacheDirectory, 'team/model'), { recursive: true });
  truncateSync(join(cacheDirectory, 'team/model/onnx/model_quantized.onnx'), 1000);
  const { env } = await import('@huggingface/transformers');
  const { remoteHost } = env;
  onTestFinished(() => void Object.assign(env, { remoteHost }));
  env.remoteHost = await serve(({ url }, response) => {
    const file = join(whole, url.split('/resolve/main/')[1] ?? 'absent');
    if (existsSync(file)) response.end(readFileSync(file));
    else response.writeHead(404).end();
  });
  const embed = (offline) =>
    localEmbedder({ model: 'team/model', cacheDirectory, offline }).embed(['x'], { purpose: 'query' });
  await expect(embed(true)).rejects.toThrow('damaged or incomplete');
  await embed(false);
  expect((await embed(true))[0]).toHaveLength(384);
});

test('a folder without a model is an error that says what to do', async () => {
  const embedding = localEmbedder({ model: createTree() }).embed(['x'], { purpose: 'query' });
  await expect(embedding).rejects.toMatchObject({
    code: 'model-unavailable',
    message: expect.stringContaining('Check the name'),
  });
});

test('the BGE preset brings its pooling and prefix, by short name or by id', () => {
  const { local } = localEmbedder({ model: 'bge-small' });
  expect(local).toMatchObject({
    model: 'onnx-community/bge-small-en-v1.5-ONNX',
    pooling: 'cls',
    queryPrefix: expect.stringMatching(/^Represent/),
  });
  expect(localEmbedder({ model: local?.model, dtype: 'q8' }).local).toEqual({ ...local, dtype: 'q8' });
});

test("an AI SDK model builds and searches, in calls of the provider's size", async () => {
  const hosted = new MockEmbeddingModelV4({
    maxEmbeddingsPerCall: 4,
    doEmbed: async ({ values }) => ({
      embeddings: (await model.embed(values, { purpose: 'document' })).map((vector) => Array.from(vector)),
      warnings: [],
    }),
  });
  const embedder = aiSdkEmbedder({ model: hosted, queryPrefix: 'find: ' });
  const { options, file } = project();
  await buildSkillsIndex({ ...options, embedder, threshold: 0 });
  expect((await (await SkillsIndex.open(file, { embedder })).search('puppy'))[0]?.name).toBe('dog-care');
  expect(hosted.doEmbedCalls.map(({ values }) => values.length)).toEqual([4, 2, 1]);
  expect(hosted.doEmbedCalls.at(-1)?.values).toEqual(['find: puppy']);
  await expect((await SkillsIndex.open(file)).search('puppy')).rejects.toMatchObject({ code: 'index-model-mismatch' });
});
