import { json } from 'node:stream/consumers';
import { serve } from '#testing';

// A reply is text, or `{ tool, input }`. Each function gives the server-sent events of one provider's wire format.
const halves = (text) => [text.slice(0, 3), text.slice(3)];

function chatCompletions(reply, id) {
  const chunk = (delta, finish_reason = null) => ({ id, choices: [{ index: 0, delta, finish_reason }] });
  const usage = { id, choices: [], usage: { prompt_tokens: 10, completion_tokens: 5 } };
  if (typeof reply === 'string')
    return [...halves(reply).map((content) => chunk({ content })), chunk({}, 'stop'), usage];
  const call = {
    index: 0,
    id,
    type: 'function',
    function: { name: reply.tool, arguments: JSON.stringify(reply.input) },
  };
  return [chunk({ tool_calls: [call] }), chunk({}, 'tool_calls'), usage];
}

function responses(reply, id) {
  const isText = typeof reply === 'string';
  const item = isText
    ? { type: 'message', id }
    : {
        type: 'function_call',
        id,
        call_id: id,
        name: reply.tool,
        arguments: JSON.stringify(reply.input),
        status: 'completed',
      };
  return [
    { type: 'response.created', response: { id, created_at: 1, model: 'test' } },
    { type: 'response.output_item.added', output_index: 0, item },
    ...(isText
      ? halves(reply).map((delta) => ({ type: 'response.output_text.delta', item_id: id, output_index: 0, delta }))
      : []),
    { type: 'response.output_item.done', output_index: 0, item },
    { type: 'response.completed', response: { usage: { input_tokens: 10, output_tokens: 5 } } },
  ];
}

function messages(reply, id) {
  const isText = typeof reply === 'string';
  const deltas = isText
    ? halves(reply).map((text) => ({ type: 'text_delta', text }))
    : [{ type: 'input_json_delta', partial_json: JSON.stringify(reply.input) }];
  return [
    { type: 'message_start', message: { id, model: 'test', role: 'assistant', usage: { input_tokens: 10 } } },
    {
      type: 'content_block_start',
      index: 0,
      content_block: isText ? { type: 'text', text: '' } : { type: 'tool_use', id, name: reply.tool, input: {} },
    },
    ...deltas.map((delta) => ({ type: 'content_block_delta', index: 0, delta })),
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: isText ? 'end_turn' : 'tool_use' }, usage: { output_tokens: 5 } },
    { type: 'message_stop' },
  ];
}

const FORMATS = { '/v1/chat/completions': chatCompletions, '/v1/responses': responses, '/v1/messages': messages };

/** A loopback server that streams `replies` in the format of the path that is called. `{ status }` is a failure. */
export async function modelServer(replies, models = ['only']) {
  const requests = [];
  const origin = await serve(async (request, response) => {
    if (request.url === '/v1/models') return response.end(JSON.stringify({ data: models.map((id) => ({ id })) }));
    const count = requests.push({ path: request.url, headers: request.headers, body: await json(request) });
    const reply = replies[Math.min(count, replies.length) - 1];
    if (reply.status)
      return response.writeHead(reply.status, { 'retry-after-ms': '1' }).end('{"error":{"message":"No."}}');
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(
      FORMATS[request.url](reply, `id_${count}`)
        .map((event) => `data: ${JSON.stringify(event)}\n\n`)
        .join(''),
    );
  });
  return { url: `${origin}/v1`, requests };
}
