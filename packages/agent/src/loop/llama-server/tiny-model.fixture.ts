// A one-layer model in llama.cpp's GGUF format. It answers with random letters, and so needs no download.
const WIDTH = 32;
const ALIGNMENT = 32;
const TYPES = { u32: 4, i32: 5, f32: 6, text: 8, list: 9 };
const KINDS = { normal: 1, unknown: 2, control: 3, byte: 6 };

const u64 = (value) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const write = {
  u32: (value) => Buffer.from(Uint32Array.of(value).buffer),
  i32: (value) => Buffer.from(Int32Array.of(value).buffer),
  f32: (value) => Buffer.from(Float32Array.of(value).buffer),
  text: (value) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]),
};

function field([key, type, value]) {
  const start = Array.isArray(value)
    ? [write.u32(TYPES.list), write.u32(TYPES[type]), u64(value.length)]
    : [write.u32(TYPES[type])];
  return Buffer.concat([write.text(key), ...start, ...[value].flat().map(write[type])]);
}

/** Pieces of up to three characters, so that a text takes somewhat more tokens than it does in a real model. */
function vocabulary() {
  const join = (starts, ends) => starts.flatMap((start) => ends.map((end) => start + end));
  const characters = ['▁', ...Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index))];
  const letters = [...'▁abcdefghijklmnopqrstuvwxyz'];
  const pieces = [...characters, ...join(characters, characters), ...join(join(letters, letters), letters)];
  return [
    ['<unk>', KINDS.unknown],
    ['<s>', KINDS.control],
    ['</s>', KINDS.control],
    ...Array.from({ length: 256 }, (_, byte) => [`<0x${Uint8Array.of(byte).toHex().toUpperCase()}>`, KINDS.byte]),
    ...pieces.map((piece) => [piece, KINDS.normal]),
  ];
}

export function tinyModel(): Buffer {
  const tokens = vocabulary();
  const fields = [
    ['general.architecture', 'text', 'llama'],
    ['llama.context_length', 'u32', 32_768],
    ['llama.embedding_length', 'u32', WIDTH],
    ['llama.feed_forward_length', 'u32', WIDTH],
    ['llama.block_count', 'u32', 1],
    ['llama.attention.head_count', 'u32', 1],
    ['llama.attention.layer_norm_rms_epsilon', 'f32', 1e-5],
    ['tokenizer.ggml.model', 'text', 'llama'],
    ['tokenizer.ggml.tokens', 'text', tokens.map(([piece]) => piece)],
    ['tokenizer.ggml.scores', 'f32', tokens.map(([piece]) => piece.length)],
    ['tokenizer.ggml.token_type', 'i32', tokens.map(([, kind]) => kind)],
  ];
  const filled = (shape, value) => new Float32Array(shape.reduce((size, length) => size * length)).fill(value);
  const tensor = (name, shape, value) => ({ name: `${name}.weight`, shape, data: filled(shape, value) });
  const output = tensor('output', [WIDTH, tokens.length], -1);
  for (const [index, [piece]] of tokens.entries())
    if (/^[a-z]{3}$/.test(piece)) output.data.fill(0, index * WIDTH, (index + 1) * WIDTH);
  const tensors = [
    output,
    tensor('token_embd', [WIDTH, tokens.length], 1),
    ...['output_norm', 'blk.0.attn_norm', 'blk.0.ffn_norm'].map((name) => tensor(name, [WIDTH], 1)),
    ...['attn_q', 'attn_k', 'attn_v', 'attn_output', 'ffn_gate', 'ffn_up', 'ffn_down'].map((name) =>
      tensor(`blk.0.${name}`, [WIDTH, WIDTH], 0),
    ),
  ];
  let end = 0;
  const listing = tensors.flatMap(({ name, shape, data }) => {
    end += data.byteLength;
    return [write.text(name), write.u32(shape.length), ...shape.map(u64), write.u32(0), u64(end - data.byteLength)];
  });
  const head = Buffer.concat([
    Buffer.from('GGUF'),
    write.u32(3),
    u64(tensors.length),
    u64(fields.length),
    ...fields.map(field),
    ...listing,
  ]);
  const padding = Buffer.alloc((ALIGNMENT - (head.length % ALIGNMENT)) % ALIGNMENT);
  return Buffer.concat([head, padding, ...tensors.map(({ data }) => Buffer.from(data.buffer))]);
}
