// The most that Fastify can do here: it answers every move with one ready-made reply of Holoref's, and stores nothing.
import Fastify from 'fastify';

const reply = process.argv[2];
const app = Fastify();
app.get('/healthz', () => 'ok');
app.post('/v1/games', (_request, response) => response.type('application/json').send(reply));
app.post('/v1/games/:id/actions', (_request, response) => response.type('application/json').send(reply));
await app.listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
