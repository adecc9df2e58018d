import type { FastifyInstance } from 'fastify';
import { Pacer } from '../queues/pacer.js';

/** After a restart or a cut, streams arrive in crowds. They are let in a few at a time, before any other hook has run. */
export function paceStreamArrivals(app: FastifyInstance): void {
  const pacer = new Pacer();
  app.addHook('onRequest', ({ method, url }, _reply, done) => {
    if (method === 'GET' && url.includes('/stream')) pacer.turn(url).then(() => done());
    else done();
  });
}
