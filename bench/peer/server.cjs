// The same 36-pair memory game on boardgame.io with its Postgres store.
// It is given every advantage: no battles, no undo history and no SQL logging.
const { PostgresStore } = require('bgio-postgres');
const { INVALID_MOVE } = require('boardgame.io/core');
const { Server } = require('boardgame.io/server');

const PAIRS = 36;

function flip({ G, ctx, events }, position) {
  if (typeof G.layout[position] !== 'number' || position === G.faceUp) return INVALID_MOVE;
  const first = G.faceUp;
  G.faceUp = first === null ? position : null;
  G.lastMiss = [];
  if (first === null) return;
  if (G.layout[first] === G.layout[position]) {
    G.piles[ctx.currentPlayer].push(G.layout[first]);
    G.layout[first] = null;
    G.layout[position] = null;
  } else {
    G.lastMiss = [first, position];
    events.endTurn();
  }
}

const memory = {
  name: 'memory',
  disableUndo: true,
  setup: ({ random }) => ({
    layout: random.Shuffle(Array.from({ length: 2 * PAIRS }, (_, tile) => tile >> 1)),
    faceUp: null,
    lastMiss: [],
    piles: [[], []],
  }),
  moves: { flip: { move: flip, client: false } },
  endIf: ({ G }) => G.layout.every((pair) => pair === null),
  playerView: ({ G }) => ({
    tiles: G.layout.map((pair, position) => (pair === null || position === G.faceUp ? pair : 'face-down')),
    lastMiss: G.lastMiss.map((position) => ({ position, pair: G.layout[position] })),
    piles: G.piles,
  }),
};

const db = new PostgresStore(process.env.DATABASE_URL, { logging: false });
const server = Server({ games: [memory], db, origins: false });
// Its own `run` listens on every interface, and a benchmark belongs on loopback.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, done) => listen(port, '127.0.0.1', done);
server.run(Number(process.env.PORT));
