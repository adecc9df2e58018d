import type { IncomingMessage, Server } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { Pacer } from '../queues/pacer.js';
import { RoundRobin } from '../queues/round-robin.js';

/* After a restart or a cut, clients come back in crowds. They are let in a few at a time. */

/** How many new connections are read in one round of the event loop. */
const READS_A_ROUND = 4;
/** A connection that stays silent for longer is left alone, or every crowd would queue behind it. */
const NEW_FOR_MS = 1000;

interface Arrival {
  socket: Socket;
  at: number;
}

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
  /** New connections that are being read, and have sent no request. */
  const unheard = new Map<Socket, Arrival>();
  const paused = new RoundRobin<Arrival>();
  let reads = 0;
  let isCounting = false;

  function endRound(): void {
    reads = 0;
    isCounting = !paused.isEmpty;
    if (isCounting) setImmediate(endRound);
    for (let resumed = 0; resumed < READS_A_ROUND; resumed++) {
      const arrival = paused.take();
      if (arrival && !arrival.socket.destroyed) unheard.set(arrival.socket.resume(), arrival);
    }
  }

  function pauseUnheard(): void {
    const since = performance.now() - NEW_FOR_MS;
    for (const [socket, arrival] of unheard) {
      if (arrival.at > since) paused.add(socket.pause().remoteAddress ?? '', arrival);
    }
    unheard.clear();
  }

  server.on('connection', (socket) => {
    unheard.set(socket, { socket, at: performance.now() });
    socket.once('close', () => unheard.delete(socket));
  });
  server.on('request', ({ socket }: IncomingMessage) => {
    if (!unheard.delete(socket)) return;
    if (!isCounting) setImmediate(endRound);
    isCounting = true;
    if (++reads >= READS_A_ROUND) pauseUnheard();
  });
}
