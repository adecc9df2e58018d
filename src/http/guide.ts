/* The words at the top of Swagger UI, and over its groups of routes. */

export const GUIDE = `Holoref referees two tabletop games: *Star Wars: Battle Matching* and the *Star Wars Trading Card Game*. It enforces the rules, shows each seat only what that seat may see, and keeps every turn. To play or watch in your browser, go to [/play](/play).

### Your first game, in five steps

1. Open **POST /v1/games** and press **Execute**. The list of examples has every game and level.
2. Copy \`hostToken\` from the end of the reply, press **Authorize**, and paste it under *token*. It plays every seat that you gave a \`name\` and no \`bot\`, in this game alone: a second game needs its own token.
3. Copy \`game.id\` into **POST /v1/games/{id}/actions**, paste one of \`game.legalActions\` as the body, and execute.
4. The reply has the *Move*, which is your action and all that followed from it, and the next \`legalActions\`. If there are none, someone else is to play: ask **GET /v1/games/{id}** again. Go on until \`status\` is \`finished\`.
5. Read it all back with **GET /v1/games/{id}/history**, or open \`/watch/{id}\` in a browser. With \`#token=\` and your token after it, that page lets you play too.

A whole client needs only **Games** and **Play**. The other groups are optional.

Later releases may add fields, actions, events, result reasons and error codes, so pass over those that you do not know. This document's replies allow for them. \`/openapi.json?strict=true\` has exactly what this release sends, and gives the best TypeScript types.

*An unofficial fan project, not endorsed by Lucasfilm, Disney, Hasbro or Wizards of the Coast.*`;

/** Generated clients name their modules after these, so a released route keeps its tag. */
export const TAGS = [
  { name: 'Games', description: 'Create, find, join and read games.' },
  { name: 'Play', description: 'Post an action. The first route takes any, and the others are shortcuts.' },
  { name: 'History', description: 'Read back, follow or export a game.' },
  { name: 'Rematches and forks', description: 'Play again, or play on from an earlier position.' },
  { name: 'Players', description: 'Accounts: one token for all your games, and a record of your results.' },
  { name: 'Leagues', description: 'Decide games that you organise, and export results in bulk.' },
  { name: 'Cards', description: 'The card game’s cards, decks and imported sets.' },
  { name: 'Service', description: 'The games on offer, error codes, and the server’s health.' },
];
