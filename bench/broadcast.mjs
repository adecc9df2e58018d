// What the socket writes alone cost: a POST writes an event of the size that it asks for to every open stream.
import { createServer } from 'node:http';

const streams = new Set();
let id = 0;

// The driver's connection idles between rounds.
createServer({ keepAliveTimeout: 0, headersTimeout: 0, requestTimeout: 0 }, (request, response) => {
  if (request.url === '/stream') {
    streams.add(response.on('close', () => streams.delete(response)));
    response.write(`event: game\nid: ${id}\n\n`);
    return;
  }
  if (request.method === 'POST') {
    const event = Buffer.from(`event: move\nid: ${++id}\ndata: ${'x'.repeat(Number(request.url.slice(1)))}\n\n`);
    for (const stream of streams) stream.write(event);
  }
  response.end('ok');
}).listen({ port: Number(process.env.PORT), host: '127.0.0.1', backlog: 4096 });
