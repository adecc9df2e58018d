/*
 * What every kind of caller may see and do, on every route.
 *
 * The game is Battle Matching for four, created `adjudicated` by a player who holds no seat.
 *
 *   nobody     no token                        player     the player in seat 0
 *   watcher    `watchToken`                    another    a player who has no part in it
 *   code       `inviteCode`, where it is taken replaced   seat 0's earlier player token
 *   invited    the player that seat 2 is for   issued     the seat token that was issued to that one
 *   seat       the token of a guest in seat 1  exGuest    the token of a guest who has left
 *   host       `hostToken`                     exPlayer   a player who has left
 *   organiser  the player who created it
 *
 * While it waits, seat 2 is reserved and seat 3 is open. Then seat 0 is to move, and in the end it has won.
 *
 *   s0 … s3    a success, seen as that seat    tok        401 token-required
 *   pub        a success, seen as a spectator  bad        401 invalid-token
 *   ok         a success with no game in it    403 … 409  that refusal
 *   yes, no    a success that tells of the game, or does not
 *
 * A word after a route is the request's body, from BODIES. In a query, PLAYER, ORGANISER and TAG are the game's.
 */

export const CALLERS =
  'nobody watcher code invited seat host organiser player another replaced issued exGuest exPlayer'.split(' ');

export const BODIES = {
  guest: { name: 'Maz' },
  resign: { type: 'resign' },
  action: { type: 'flip', position: 0 },
  offer: { type: 'offer', what: 'draw' },
  flip: { position: 0 },
  battle: { opponent: 1 },
  defense: { pair: 0 },
  unit: { id: 'a' },
  attack: { attacker: 'a', defender: 'b' },
  winners: { winners: [0] },
  fork: { at: 8 },
  game: { ruleset: 'battle-matching', seats: [{ name: 'Rey' }, { name: 'Finn' }] },
  deck: { deck: 'starter-dark' },
};

export const RIGHTS = {
  'private waiting': `
                                            nobody watcher code invited seat host organiser player another replaced issued exGuest exPlayer
    GET /v1/games/{id}                      404    pub     pub  pub     s1   pub  pub       s0     404     bad      bad    bad     404
    GET /v1/games/{id}/history              404    ok      404  ok      ok   ok   ok        ok     404     bad      bad    bad     404
    GET /v1/games/{id}/stream               404    pub     404  pub     s1   pub  pub       s0     404     bad      bad    bad     404
    GET /v1/games/{id}?seat=2               404    403     tok  403     403  403  403       403    404     bad      bad    bad     404
    GET /v1/games?status=waiting            no     no      no   no      no   no   no        no     no      no       no     no      no
    GET /v1/players/me/games                tok    bad     tok  yes     bad  bad  yes       yes    no      bad      bad    bad     no
    GET /v1/players/me/stream               tok    bad     tok  yes     bad  bad  no        no     no      bad      bad    bad     no
    POST /v1/games/{id}/flips flip          404    403     404  403     409  403  403       409    404     bad      bad    bad     404
    POST /v1/games/{id}/seats guest         404    403     s3   s2      403  403  403       409    404     bad      bad    bad     404
    POST /v1/games/{id}/actions resign      404    403     404  s2      pub  403  403       s0     404     bad      bad    bad     404
    POST /v1/games/{id}/adjudication winners 404   403     404  403     403  pub  pub       403    404     bad      bad    bad     404
    DELETE /v1/games/{id}                   404    403     404  403     403  ok   ok        403    404     bad      bad    bad     404`,
  'private active': `
                                            nobody watcher code invited seat host organiser player another replaced issued exGuest exPlayer
    GET /v1/games/{id}                      404    pub     404  s2      s1   pub  pub       s0     404     bad      bad    bad     404
    GET /v1/games/{id}?seat=0               404    403     404  403     403  403  403       s0     404     bad      bad    bad     404
    GET /v1/games/{id}?after=0              404    pub     404  s2      s1   pub  pub       s0     404     bad      bad    bad     404
    GET /v1/games/{id}/export               404    409     404  409     409  409  409       409    404     bad      bad    bad     404
    GET /v1/games/{id}/report               404    409     404  409     409  409  409       409    404     bad      bad    bad     404
    GET /v1/exports?tag=TAG                 no     no      no   no      no   no   no        no     no      no       no     no      no
    GET /v1/players/me/games?myTurn=true    tok    bad     tok  no      bad  bad  no        yes    no      bad      bad    bad     no
    GET /v1/players/me/stream               tok    bad     tok  no      bad  bad  no        yes    no      bad      bad    bad     no
    POST /v1/games/{id}/battles battle      404    403     404  409     409  403  403       409    404     bad      bad    bad     404
    POST /v1/games/{id}/defenses defense    404    403     404  409     409  403  403       409    404     bad      bad    bad     404
    POST /v1/games/{id}/unit-plays unit     404    403     404  409     409  403  403       409    404     bad      bad    bad     404
    POST /v1/games/{id}/attacks attack      404    403     404  409     409  403  403       409    404     bad      bad    bad     404
    POST /v1/games/{id}/forks fork          404    403     404  403     403  403  403       403    404     bad      bad    bad     404
    POST /v1/games/{id}/rematch             404    403     404  409     409  403  403       409    404     bad      bad    bad     404
    DELETE /v1/games/{id}                   404    403     404  403     403  409  409       403    404     bad      bad    bad     404
    POST /v1/games/{id}/flips flip          404    403     404  409     409  403  403       s0     404     bad      bad    bad     404
    POST /v1/games/{id}/actions offer       404    403     404  s2      s1   403  403       s0     404     bad      bad    bad     404
    POST /v1/games/{id}/adjudication winners 404   403     404  403     403  pub  pub       403    404     bad      bad    bad     404`,
  'private finished': `
                                            nobody watcher code invited seat host organiser player another replaced issued exGuest exPlayer
    GET /v1/games/{id}/export               404    ok      404  ok      ok   ok   ok        ok     404     bad      bad    bad     404
    GET /v1/games/{id}/report               404    ok      404  ok      ok   ok   ok        ok     404     bad      bad    bad     404
    GET /v1/games?tag=TAG                   no     no      no   no      no   no   no        no     no      no       no     no      no
    GET /v1/games?playerId=PLAYER           no     no      no   no      no   no   no        no     no      no       no     no      no
    GET /v1/games?host=ORGANISER            no     no      no   no      no   no   no        no     no      no       no     no      no
    GET /v1/exports?tag=TAG                 no     no      no   yes     no   no   yes       yes    no      no       no     no      no
    GET /v1/exports?playerId=PLAYER         no     no      no   yes     no   no   yes       yes    no      no       no     no      no
    GET /v1/exports?host=ORGANISER          no     no      no   yes     no   no   yes       yes    no      no       no     no      no
    GET /v1/players/{id}                    no     no      no   no      no   no   no        yes    no      no       no     no      no
    GET /v1/players/me                      tok    bad     tok  no      bad  bad  no        yes    no      bad      bad    bad     no
    GET /v1/players/me/games?tag=TAG        tok    bad     tok  yes     bad  bad  yes       yes    no      bad      bad    bad     no
    POST /v1/games/{id}/forks fork          404    s0      404  s0      s0   s0   s0        s0     404     bad      bad    bad     404
    POST /v1/games/{id}/rematch             404    403     404  s2      s1   403  403       s0     404     bad      bad    bad     404`,
  'private rematched': `
                                            nobody watcher code invited seat host organiser player another replaced issued exGuest exPlayer
    GET /v1/games/{id}/rematch              404    403     404  pub     pub  403  403       pub    404     bad      bad    bad     404`,
  'public waiting': `
                                            nobody watcher code invited seat host organiser player another replaced issued exGuest exPlayer
    GET /v1/games/{id}                      pub    pub     pub  pub     s1   pub  pub       s0     pub     bad      bad    bad     pub
    DELETE /v1/games/{id}                   tok    403     tok  403     403  ok   ok        403    403     bad      bad    bad     403
    POST /v1/games/{id}/seats guest         s3     s3      s3   s2      s3   s3   s3        409    s3      bad      bad    bad     s3`,
  'public active': `
                                            nobody watcher code invited seat host organiser player another replaced issued exGuest exPlayer
    GET /v1/games/{id}?seat=0               tok    403     tok  403     403  403  403       s0     403     bad      bad    bad     403
    GET /v1/games/{id}/stream               pub    pub     pub  s2      s1   pub  pub       s0     pub     bad      bad    bad     pub
    GET /v1/players/me/games                tok    bad     tok  yes     bad  bad  yes       yes    no      bad      bad    bad     no
    POST /v1/games/{id}/forks fork          403    403     403  403     403  403  403       403    403     bad      bad    bad     403
    POST /v1/games/{id}/actions action      tok    403     tok  409     409  403  403       s0     403     bad      bad    bad     403
    POST /v1/games/{id}/adjudication winners tok   403     tok  403     403  pub  pub       403    403     bad      bad    bad     403`,
  'public finished': `
                                            nobody watcher code invited seat host organiser player another replaced issued exGuest exPlayer
    GET /v1/games/{id}/export               ok     ok      ok   ok      ok   ok   ok        ok     ok      bad      bad    bad     ok
    GET /v1/games?playerId=PLAYER           yes    yes     yes  yes     yes  yes  yes       yes    yes     yes      yes    yes     yes
    GET /v1/exports?tag=TAG                 yes    yes     yes  yes     yes  yes  yes       yes    yes     yes      yes    yes     yes
    GET /v1/players/{id}                    yes    yes     yes  yes     yes  yes  yes       yes    yes     yes      yes    yes     yes
    POST /v1/games game                     s0     s0      s0   s0      s0   s0   s0        s0     s0      s0       s0     s0      s0
    POST /v1/games/{id}/rematch             tok    403     tok  s2      s1   403  403       s0     403     bad      bad    bad     403
    POST /v1/players/me/token               tok    bad     tok  ok      bad  bad  ok        ok     ok      bad      bad    bad     ok`,
};

/** These are `ok` for everyone, and tell of no game. */
export const OPEN_TO_ALL = [
  'POST /v1/players',
  'GET /v1/rulesets',
  'GET /problems/{code}',
  'GET /healthz',
  'GET /readyz',
  'GET /metrics',
  'GET /watch/{id}',
  'GET /v1/cards?limit=1',
  'GET /v1/cards/{id}',
  'GET /v1/decks',
  'POST /v1/decks deck',
  'GET /v1/decks/{id}',
  'GET /v1/decks/{id}/dek',
  'GET /v1/decks/{id}/text',
  'POST /v1/deck-checks deck',
  'POST /v1/card-sets',
  'GET /v1/card-sets/{id}',
];
