import type { FastifyInstance } from 'fastify';

/**
 * A replayed reply confirms a write, but comes from a read, which never waits for a standby as a commit does.
 * So it is held until `confirm` resolves, and becomes a problem if that fails.
 */
export function holdReplays(app: FastifyInstance, confirm: () => Promise<void>): void {
  app.addHook('onSend', (_request, reply, payload, done) => {
    if (!reply.hasHeader('idempotent-replayed')) return done(null, payload);
    confirm().then(
      () => done(null, payload),
      (error) => {
        for (const header of ['idempotent-replayed', 'etag', 'location']) reply.removeHeader(header);
        done(error);
      },
    );
  });
}
