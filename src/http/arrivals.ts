import type { IncomingMessage, Server } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { Pacer } from '../queues/pacer.js';
import { RoundRobin } from '../queues/round-robin.js';

/* After a restart or a cut, clients come back in crowds. They are let in a few at a time. */

/** How many new connections are read in one round of the event loop. */
const READS_A_ROUND = 4;

export function paceArrivals(app: FastifyInstance): void {
  paceFirstReads(app.server);
  const pacer = new Pacer();
  // Before any other hook has run.
  app.addHook('onRequest', ({ method, url }, _reply, done) => {
    if (method === 'GET' && url.includes('/stream')) pacer.turn(url).then(() => done());
    else done();
  });
}

/** Node would parse the first request of every new connection before it served an old one again. */
function paceFirstReads(server: Server): void {
  const unheard = new Set<Socket>();
  const paused = new RoundRobin<Socket>();
  let reads = 0;
  let isCounting = false;

  function endRound(): void {
    reads = 0;
    isCounting = !paused.isEmpty;
    if (isCounting) setImmediate(endRound);
    for (let resumed = 0; resumed < READS_A_ROUND; resumed++) {
      const socket = paused.take();
      if (socket && !socket.destroyed) unheard.add(socket.resume());
    }
  }

  server.on('connection', (socket) => unheard.add(socket.once('close', () => unheard.delete(socket))));
  server.on('request', ({ socket }: IncomingMessage) => {
    if (!unheard.delete(socket)) return;
    if (!isCounting) setImmediate(endRound);
    isCounting = true;
    if (++reads < READS_A_ROUND) return;
    for (const other of unheard) paused.add(other.remoteAddress ?? '', other.pause());
    unheard.clear();
  });
}
