// Made from /openapi.json?strict=true by "npm run spec".
export interface paths {
    "/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List public games
         * @description Newest first. `status=waiting` is the lobby. `finishedAfter` is the results feed: pass the last `finishedAt` that you saw, and you will never miss a game or get one twice.
         */
        get: operations["listGames"];
        put?: never;
        /**
         * Create a game
         * @description The game starts at once, or when its last open or reserved seat is taken. With a registered player’s token, that player is its `host`. Anyone can watch a public game, and once it is over can export it, deck lists and all.
         */
        post: operations["createGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a game, or wait for its next Move
         * @description With `after`, this is a long poll: it answers at the next version, at the end, or when `wait` is up.
         */
        get: operations["getGame"];
        put?: never;
        post?: never;
        /**
         * Cancel a waiting game
         * @description Needs `hostToken`, or the token of the game’s `host`. The game finishes with reason `cancelled`.
         */
        delete: operations["cancelGame"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/seats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take an open or reserved seat
         * @description The reply has the seat’s token. A reserved seat needs the token of the player that it is reserved for.
         */
        post: operations["joinGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/rematch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See who wants to play again
         * @description The seats that have yet to ask for the rematch are `reserved` in it.
         */
        get: operations["getRematch"];
        put?: never;
        /**
         * Ask for a rematch, and take your seat in it
         * @description With a seat’s token, once the game is over. Every seat that asks lands in the same new game, which starts when all have. Asking again gives the same token.
         */
        post: operations["joinRematch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/forks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Fork a game: play on from one of its versions, in a new game
         * @description The game must have finished, or the token must hold every seat. The fork has a new seed and no clock, and you hold every seat that no bot plays.
         */
        post: operations["forkGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/adjudication": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a game, and name its winners
         * @description For the host of a waiting or active game that was created `adjudicated: true`, unless the host holds a seat.
         */
        post: operations["adjudicateGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Post any action
         * @description Post one of the game’s `legalActions` as it is, or one that is never listed, such as `resign`.
         */
        post: operations["postAction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/flips": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Turn over a tile
         * @description Star Wars: Battle Matching: the action `flip`, without its `type`.
         */
        post: operations["postFlip"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/battles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a battle with the pair just matched, instead of flipping again
         * @description Star Wars: Battle Matching: the action `battle`, without its `type`.
         */
        post: operations["postBattle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/defenses": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pick the pair that defends in a battle
         * @description Star Wars: Battle Matching: the action `defend`, without its `type`.
         */
        post: operations["postDefend"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/unit-plays": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * In set-up, place a unit face up in its arena, and draw
         * @description Star Wars Trading Card Game: the action `play-unit`, without its `type`.
         */
        post: operations["postPlayUnit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/attacks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Attack with a unit whose turn it is
         * @description Star Wars Trading Card Game: the action `attack`, without its `type`.
         */
        post: operations["postAttack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a game’s Moves
         * @description Each Move shows only what the caller could see when it happened.
         */
        get: operations["getHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a game as server-sent events
         * @description First a `game` event, whose data is the Game at the version that the stream starts from. Then a `move` event for each later version, whose data is a MoveAndGame. Each event’s `id` is its version. A comment comes every 15 seconds, and the stream closes after the last Move. Swagger UI shows a stream only once it ends, so try this with `curl -N` or EventSource.
         */
        get: operations["streamGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export a finished game
         * @description Nothing is hidden: whoever can see the game gets every hand, both deck lists and the seed. `holoref verify FILE` replays the JSON form with no server.
         */
        get: operations["exportGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a finished game’s match report
         * @description Who played, how it ended, and each turn in words, with nothing hidden. Its wording may change.
         */
        get: operations["getReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/exports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export many finished games
         * @description One export a line, oldest first: the public games, and with a player’s token that player’s private ones. A reply that fails on the way stops inside a line, and its connection is cut. To go on, pass the last whole line’s `finishedAt` as `finishedAfter`. It leaves out a fork whose export is still withheld, and going on from a later time never brings it. `holoref verify FILE` reads the saved reply.
         */
        get: operations["exportGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rulesets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the games on offer, with their options and default pieces */
        get: operations["listRulesets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/problems/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Explain an error code
         * @description Every problem’s `type` leads here.
         */
        get: operations["explainProblem"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check that the process is alive */
        get: operations["checkAlive"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/readyz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check that the database takes writes */
        get: operations["checkReady"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read this process’s metrics */
        get: operations["getMetrics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/watch/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Watch, replay or play a game in a browser
         * @description Add `#token=TOKEN` to see that seat’s hand and to play. A browser never sends the fragment to a server.
         */
        get: operations["watchGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Register a player
         * @description The token plays the player’s seat in every game, and has the host’s rights in games created with it. Playing needs no registration.
         */
        post: operations["registerPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read my name and records
         * @description These count private games too.
         */
        get: operations["getMe"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a player’s name and records
         * @description Private games count only for that player’s own token.
         */
        get: operations["getPlayer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace my token
         * @description The old token stops working at once, with the seat and host tokens issued to it. Send an `Idempotency-Key`: if the reply is lost, a retry with that key is the only way to the new token.
         */
        post: operations["replaceToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my games
         * @description The games that I play, am invited to or host, private ones too. Newest first.
         */
        get: operations["listMyGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow my games as server-sent events
         * @description Each `game` event is a listed Game: first all that wait for me, then whenever one invites me, starts, comes to wait for me or ends. There is no cursor, since a new stream sends all that is pending. A comment comes every 15 seconds. A player may hold 16 streams on a server. Swagger UI cannot show one, so try `curl -N`.
         */
        get: operations["streamMyGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cards": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search the cards
         * @description The built-in sets in the order of their release, `aotc` first, each by number. An imported set is searched only if `set` names it, and is in the order of its file. The text filters ignore letter case, accents and punctuation.
         */
        get: operations["listCards"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cards/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a card */
        get: operations["getCard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/decks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the built-in decks
         * @description Stored decks are in no list.
         */
        get: operations["listDecks"];
        put?: never;
        /**
         * Store a deck
         * @description Takes what a deck check takes. The list needs 1 to 300 cards, all known, but need not be legal yet: each game checks it against its own options. It never changes, and can be read only by its id. The export of a finished game shows its cards.
         */
        post: operations["storeDeck"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/decks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a built-in or stored deck */
        get: operations["getDeck"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/decks/{id}/dek": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a deck as a LackeyCCG file
         * @description It has LackeyCCG’s names, and a deck check reads it back as the same deck.
         */
        get: operations["getDeckFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/decks/{id}/text": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a deck as a typed list
         * @description It has LackeyCCG’s names, and a deck check reads it back as the same deck.
         */
        get: operations["getDeckText"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/deck-checks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Read and check a deck
         * @description Reads JSON, a typed list or a LackeyCCG `.dek` file, and reports every problem at once. An illegal deck is still a 200. Nothing is stored. Left out, `sets` is `aotc` if that set and `cardSet` have every card, and otherwise every set.
         */
        post: operations["checkDeck"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/card-sets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import a LackeyCCG set file
         * @description Columns are read by their headings. Stats and keywords are enforced, and whatever else a card says goes into its `unenforced`. A bad row is left out and listed in `problems`. Posting the same cards again gives the same id.
         */
        post: operations["importCardSet"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/card-sets/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read an imported set
         * @description A set never changes. Its line numbers and notes are those of the file that first brought it.
         */
        get: operations["getCardSet"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * AbilityActivatedEvent
         * @description A unit’s ability is used.
         */
        AbilityActivatedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ability-activated";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            source: components["schemas"]["TcgCardRef"];
            /**
             * @description Which of the card’s abilities, counted from 0.
             * @example 0
             */
            ability: number;
            /**
             * @description The Force paid.
             * @example 0
             */
            forcePaid: number;
            /** @description What it does, in generated words. */
            wording: string;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * AbilityTriggeredEvent
         * @description A triggered, delayed or replacing ability starts to resolve.
         */
        AbilityTriggeredEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ability-triggered";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            source: components["schemas"]["TcgCardRef"];
            /**
             * @description Which of the card’s abilities, counted from 0.
             * @example 0
             */
            ability: number;
            /** @description What it does, in generated words. */
            wording: string;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * AcceptAction
         * @description Accept the offer. It takes effect once every other seat that is still playing has.
         */
        AcceptAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "accept";
        };
        /**
         * Action
         * @description Anything that a seat can post.
         */
        Action: components["schemas"]["FlipAction"] | components["schemas"]["BattleAction"] | components["schemas"]["DefendAction"] | components["schemas"]["PlayUnitAction"] | components["schemas"]["PartialBuildAction"] | components["schemas"]["BuildAction"] | components["schemas"]["DeployAction"] | components["schemas"]["MoveAction"] | components["schemas"]["BoardAction"] | components["schemas"]["AttachAction"] | components["schemas"]["RestackAction"] | components["schemas"]["RetreatAction"] | components["schemas"]["AttackAction"] | components["schemas"]["HoldAction"] | components["schemas"]["PlayCardAction"] | components["schemas"]["ActivateAction"] | components["schemas"]["BidAction"] | components["schemas"]["ChooseAction"] | components["schemas"]["PassAction"] | components["schemas"]["AutoPassAction"] | components["schemas"]["ResignAction"] | components["schemas"]["OfferAction"] | components["schemas"]["AcceptAction"] | components["schemas"]["DeclineAction"];
        /**
         * ActionTakenBackEvent
         * @description The state is again what it was before an action.
         */
        ActionTakenBackEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "action-taken-back";
            /**
             * @description The seat whose action it was.
             * @example 0
             */
            seat: number;
            /**
             * @description The Move that is undone.
             * @example 0
             */
            version: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * ActivateAction
         * @description Pay for a unit’s ability and use it.
         */
        ActivateAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "activate";
            /** @description One of your units, or another card of yours whose ability works where it is. */
            id: string;
            /**
             * @description Which of its `abilities`.
             * @example 0
             */
            ability: number;
        };
        /**
         * AdjudicateAction
         * @description The host ended the game.
         */
        AdjudicateAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "adjudicate";
            winners: number[];
        };
        /**
         * Adjudication
         * @description The result that the host decides.
         */
        Adjudication: {
            /** @description Empty if nobody wins. */
            winners: number[];
        };
        /**
         * AnyDeck
         * @description A built-in or a stored deck.
         */
        AnyDeck: {
            /** @description What a seat gives as its `deck`. */
            id: string;
            /** @description Null for a stored deck. */
            name: string | null;
            /** @description Null when the cards are all neutral, or of both sides. */
            side: components["schemas"]["DeckSide"] | null;
            /** @description Null for a stored deck. */
            era: components["schemas"]["DeckEra"] | null;
            /** @description Null for a stored deck. */
            summary: string | null;
            cards: components["schemas"]["DeckEntry"][];
            /** @description The same list as people type it, to edit and send to a deck check. */
            text: string;
            /** @description The `sets` that a game gets by default with this deck. */
            sets: components["schemas"]["TcgSetId"][];
            /** @description The imported sets that a game must have in `cardSets` to play it. */
            cardSets: string[];
        };
        /**
         * ArenaChosenEvent
         * @description A player names an arena, or its type of unit.
         */
        ArenaChosenEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "arena-chosen";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            arena: components["schemas"]["TcgArena"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * AttachAction
         * @description In your build step, pay the Equip cost to attach or move Equipment, once a turn for each.
         */
        AttachAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attach";
            /** @description Your completed Equipment. */
            id: string;
            /** @description Your unit of a type that it names. */
            on: string;
        };
        /**
         * AttackAction
         * @description Attack with a unit whose turn it is.
         */
        AttackAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack";
            /** @description One of the `ready` units. */
            attacker: string;
            /** @description An opposing unit. */
            defender: string;
        };
        /**
         * AttackDeclaredEvent
         * @description A unit taps and attacks.
         */
        AttackDeclaredEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack-declared";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            attacker: components["schemas"]["TcgCardRef"];
            defender: components["schemas"]["TcgCardRef"];
            mode: components["schemas"]["TcgAttackMode"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * AttackEndedEvent
         * @description The attack is over, and effects on it lapse.
         */
        AttackEndedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack-ended";
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * AttackRedirectedEvent
         * @description Another unit becomes the defender.
         */
        AttackRedirectedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack-redirected";
            defender: components["schemas"]["TcgCardRef"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * AttackRequest
         * @description Attack with a unit whose turn it is.
         */
        AttackRequest: {
            /** @description One of the `ready` units. */
            attacker: string;
            /** @description An opposing unit. */
            defender: string;
        };
        /**
         * AttackRerolledEvent
         * @description Some attack dice are rolled again.
         */
        AttackRerolledEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack-rerolled";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            /** @description Their positions. */
            rerolled: number[];
            dice: number[];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * AttackRolledEvent
         * @description The attack dice are rolled.
         */
        AttackRolledEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack-rolled";
            attacker: components["schemas"]["TcgCardRef"];
            dice: number[];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * AttackScoredEvent
         * @description The attack dice are read.
         */
        AttackScoredEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack-scored";
            /** @example 0 */
            hits: number;
            /**
             * @description The damage that Critical Hit adds.
             * @example 0
             */
            criticalDamage: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * AutoPassAction
         * @description At your own decision, change `autoPass` for your later ones. It is never in `legalActions`.
         */
        AutoPassAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "auto-pass";
            /**
             * @description Whether to skip the decisions in which you could only pass.
             * @example true
             */
            on: boolean;
        };
        /**
         * AutoPassSetEvent
         * @description A player turns `autoPass` on or off.
         */
        AutoPassSetEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "auto-pass-set";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            on: boolean;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * Battle
         * @description A battle that waits for the defender to pick a pair.
         */
        Battle: {
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            challenger: number;
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            defender: number;
            /**
             * @description A pair’s number: its place in the list of pairs, counted from 0.
             * @example 0
             */
            pair: number;
            face: components["schemas"]["Face"];
        };
        /**
         * BattleAction
         * @description Start a battle with the pair just matched, instead of flipping again.
         */
        BattleAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "battle";
            /**
             * @description A seat with a face-up pair of the other faction.
             * @example 0
             */
            opponent: number;
        };
        /**
         * BattleConcededEvent
         * @description The defender left the game, so the challenger takes that seat’s lowest eligible pair.
         */
        BattleConcededEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "battle-conceded";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            challenger: number;
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            defender: number;
            face: components["schemas"]["Face"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * BattleDeclaredEvent
         * @description A player fights with the pair just matched. The defender must now pick a pair.
         */
        BattleDeclaredEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "battle-declared";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            challenger: number;
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            defender: number;
            face: components["schemas"]["Face"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * BattleDroppedEvent
         * @description The challenger left the game, so there is no battle.
         */
        BattleDroppedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "battle-dropped";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            challenger: number;
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            defender: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * BattleRequest
         * @description Start a battle with the pair just matched, instead of flipping again.
         */
        BattleRequest: {
            /**
             * @description A seat with a face-up pair of the other faction.
             * @example 0
             */
            opponent: number;
        };
        /**
         * BattleResolvedEvent
         * @description The coins decide a battle. The winner takes the loser’s pair, and both pairs are spent.
         */
        BattleResolvedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "battle-resolved";
            challenger: components["schemas"]["Fighter"];
            defender: components["schemas"]["Fighter"];
            /** @description Null on a tie. */
            winner: number | null;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * BidAction
         * @description In a contest, open or raise your bid.
         */
        BidAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bid";
            /**
             * @description Your whole bid, which only a winner pays.
             * @example 0
             */
            force: number;
        };
        /**
         * BidMadeEvent
         * @description A player opens or raises a bid.
         */
        BidMadeEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bid-made";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            /** @example 0 */
            force: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * BoardAction
         * @description In your build step, put a pilot aboard a unit. A pilot boards or leaves once a turn.
         */
        BoardAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "board";
            /** @description Your Character with the Pilot ability, which may be aboard another unit. */
            id: string;
            /** @description Your unit of a kind that it flies. */
            on: string;
        };
        /**
         * BotName
         * @description `random` plays any legal action. `strong` plays to win.
         * @enum {string}
         */
        BotName: "random" | "strong";
        /**
         * BuildAction
         * @description Start a card face down, which gives it a new id, or add counters to one.
         */
        BuildAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "build";
            /** @description A card in your hand that is no Battle card, or one of your face-down cards. */
            id: string;
            /**
             * @description How many to add, at one build point each.
             * @example 0
             */
            counters: number;
        };
        /**
         * BuildCountersChangedEvent
         * @description An effect puts counters on a face-down card, or takes them off.
         */
        BuildCountersChangedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "build-counters-changed";
            /**
             * @description Its owner.
             * @example 0
             */
            seat: number;
            /** @description The face-down card. */
            id: string;
            change: number;
            /**
             * @description How many it has now.
             * @example 0
             */
            counters: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * BuildPointsChangedEvent
         * @description An effect or a cost changes a player’s build points.
         */
        BuildPointsChangedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "build-points-changed";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            change: number;
            /** @example 0 */
            buildPoints: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * BuildRolledEvent
         * @description The build roll gives each player build points, or an effect changes it.
         */
        BuildRolledEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "build-rolled";
            roll: number;
            /** @description By seat. */
            points: number[];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * BuildingSeenEvent
         * @description A player’s face-down cards are shown to the opponent, this once.
         */
        BuildingSeenEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "building-seen";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            /** @description Null for spectators. */
            cards: components["schemas"]["TcgCardRef"][] | null;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * BuildingShownEvent
         * @description An effect shows everyone cards that are being built.
         */
        BuildingShownEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "building-shown";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            cards: components["schemas"]["TcgCardRef"][];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * CancelAction
         * @description The host cancelled the game before it started.
         */
        CancelAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cancel";
        };
        /**
         * Card
         * @description A card of the trading card game.
         */
        Card: {
            /** @description Its set and number, as in `aotc-130`, or its set and name where it has no number. */
            id: string;
            set: string;
            number: number | null;
            /** @description As players write it, with the version letter of a unique card. */
            name: string;
            side: components["schemas"]["CardSide"];
            type: components["schemas"]["CardType"];
            /** @description Where a `dual-arena` unit or a built-in Location may go, or the types of unit that built-in Equipment fits. */
            arenas?: ("space" | "ground" | "character")[];
            subtypes: string[];
            unique: boolean;
            /** @description Null where the card has no such number, or a `*`. */
            cost: number | null;
            /** @description Null where the card has no such number, or a `*`. */
            speed: number | null;
            /** @description Null where the card has no such number, or a `*`. */
            power: number | null;
            /** @description Null where the card has no such number, or a `*`. */
            health: number | null;
            /** @description Those that it has itself. One that it gives, or has only at times, is in `text`. */
            keywords: components["schemas"]["CardKeyword"][];
            /** @description A built-in Battle card’s printed Force cost. Null if it has none, or an X, and for other cards. */
            force: number | null;
            /** @description When a built-in Battle card can be played. Empty for other cards. */
            timing: components["schemas"]["CardTiming"][];
            /** @description Whether the publisher’s tournaments allowed only one copy. Games here allow more. */
            restricted: boolean;
            /** @description Whether they allowed none. Games here allow it. */
            banned: boolean;
            /** @description The abilities that the rules run, a line each. */
            text: string;
            /** @description What the card says that the rules do not run. */
            unenforced: string[];
        };
        /**
         * CardBuiltEvent
         * @description Counters go on a face-down card.
         */
        CardBuiltEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "card-built";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            /** @description The face-down card. */
            id: string;
            /** @description Null for those who have not seen it. */
            face: components["schemas"]["TcgCardFace"] | null;
            /** @description It has just come from the hand. */
            started: boolean;
            /** @example 0 */
            added: number;
            /**
             * @description How many it has now.
             * @example 0
             */
            counters: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * CardDetachedEvent
         * @description A pilot or Equipment leaves its unit.
         */
        CardDetachedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "card-detached";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            card: components["schemas"]["TcgCardRef"];
            to: components["schemas"]["TcgZone"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * CardKeyword
         * @description A keyword that a card can have.
         * @enum {string}
         */
        CardKeyword: "accuracy" | "armor" | "bombard" | "critical-hit" | "hidden-cost" | "ion-cannon" | "lucky" | "overkill" | "shields" | "stun" | "deflect" | "evade" | "intercept" | "retaliate" | "bounty" | "equip" | "pilot" | "reserves" | "upkeep" | "enhance";
        /**
         * CardList
         * @description A page of cards.
         */
        CardList: {
            cards: components["schemas"]["Card"][];
            /** @description The `cursor` of the next page, or null on the last. */
            next: string | null;
        };
        /**
         * CardNamedEvent
         * @description A player names a card, or a type of card.
         */
        CardNamedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "card-named";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            name: string;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * CardPlayedEvent
         * @description A Battle card is played, or a Mission completed.
         */
        CardPlayedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "card-played";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            source: components["schemas"]["TcgCardRef"];
            /**
             * @description The Force paid.
             * @example 0
             */
            forcePaid: number;
            /** @description What it does, in generated words. */
            wording: string;
            /** @description True when its Enhance cost is paid. */
            enhanced?: boolean;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * CardSet
         * @description An imported set file.
         */
        CardSet: {
            /** @description Taken from the content. Give it in a game’s `cardSets` or a check’s `cardSet`. */
            id: string;
            cards: components["schemas"]["Card"][];
            problems: components["schemas"]["CardSetProblem"][];
            /** @description What was passed over or assumed, such as an unknown column. */
            notes: string[];
        };
        /**
         * CardSetProblem
         * @description Something in a set file that was not imported.
         */
        CardSetProblem: {
            code: components["schemas"]["CardSetProblemCode"];
            /** @description The line of the file, counted from 1. */
            line: number;
            /** @description The heading of the column, where the problem lies in one. */
            column: string | null;
            detail: string;
        };
        /**
         * CardSetProblemCode
         * @description What is wrong. Later releases may add codes.
         *
         *     - `missing-value`: A cell that the card needs is empty.
         *     - `bad-value`: A cell holds something that its column does not take.
         *     - `bad-row`: The cells of the row do not line up with the header.
         *     - `duplicate-card`: An earlier row has the same name and set.
         *     - `missing-column`: The header lacks a column, so every card goes without it.
         *     - `more-problems`: There are more problems than are listed.
         * @enum {string}
         */
        CardSetProblemCode: "missing-value" | "bad-value" | "bad-row" | "duplicate-card" | "missing-column" | "more-problems";
        /**
         * CardSide
         * @description Neutral cards go in either side’s deck.
         * @enum {string}
         */
        CardSide: "dark" | "light" | "neutral";
        /**
         * CardStackedEvent
         * @description A card joins a stack. On top, it gives the unit its id.
         */
        CardStackedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "card-stacked";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            card: components["schemas"]["TcgCardRef"];
            on: components["schemas"]["TcgCardRef"];
            place: components["schemas"]["TcgStackPlace"];
            /**
             * @description The Force paid.
             * @example 0
             */
            forcePaid: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * CardTiming
         * @description A moment for a play. `build` is the player’s build step, and `would-attack` a unit’s turn to act. The others are Pass-or-Play chances: `open` is the one between attacks, and `rescue` comes before a unit is discarded for its damage.
         * @enum {string}
         */
        CardTiming: "open" | "attack" | "reroll" | "prevention" | "rescue" | "disrupt" | "build" | "would-attack";
        /**
         * CardType
         * @description The first three are units, as is `dual-arena`. From a set file, the last four cannot be played.
         * @enum {string}
         */
        CardType: "space" | "ground" | "character" | "battle" | "mission" | "location" | "equipment" | "dual-arena" | "unknown";
        /**
         * CardsDiscardedEvent
         * @description Cards that are no units in play go to a discard pile.
         */
        CardsDiscardedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cards-discarded";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            cards: components["schemas"]["TcgCardRef"][];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * CardsDrawnEvent
         * @description A player draws.
         */
        CardsDrawnEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cards-drawn";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            /** @example 0 */
            count: number;
            /** @description Null for everyone but that player, unless an effect shows them. */
            cards: components["schemas"]["TcgCardRef"][] | null;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * CardsMovedEvent
         * @description Cards go from one place to another, in a way that has no event of its own.
         */
        CardsMovedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cards-moved";
            /**
             * @description Their owner.
             * @example 0
             */
            seat: number;
            from: components["schemas"]["TcgPile"];
            to: components["schemas"]["TcgPile"];
            /** @example 0 */
            count: number;
            /** @description Null for those who may not see them. */
            cards: components["schemas"]["TcgCardFace"][] | null;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * CardsRevealedEvent
         * @description Cards are turned up from the top of a deck.
         */
        CardsRevealedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cards-revealed";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            cards: components["schemas"]["TcgCardFace"][];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * CardsShownEvent
         * @description Cards are shown, and stay in the hand.
         */
        CardsShownEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cards-shown";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            cards: components["schemas"]["TcgCardFace"][];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * CardsTakenEvent
         * @description Cards are shown and put into a hand, where they have new ids.
         */
        CardsTakenEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cards-taken";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            /** @enum {string} */
            from: "deck" | "discard";
            cards: components["schemas"]["TcgCardFace"][];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * ChooseAction
         * @description Answer the prompt.
         */
        ChooseAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "choose";
            options: string[];
        };
        /**
         * ContestDecidedEvent
         * @description The winner pays the bid, and the other unit retreats.
         */
        ContestDecidedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "contest-decided";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            winner: number;
            /** @description Each seat’s bid plus build cost. */
            totals: number[];
            /**
             * @description The Force paid.
             * @example 0
             */
            forcePaid: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * ContestStartedEvent
         * @description Two opposing units in the arenas share a unique name.
         */
        ContestStartedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "contest-started";
            units: components["schemas"]["TcgCardRef"][];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * ControlChangedEvent
         * @description A card in play passes to the other player.
         */
        ControlChangedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "control-changed";
            /**
             * @description Its new controller.
             * @example 0
             */
            seat: number;
            card: components["schemas"]["TcgCardRef"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * CountersChangedEvent
         * @description Counters that are not damage go on a card, or come off.
         */
        CountersChangedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "counters-changed";
            card: components["schemas"]["TcgCardRef"];
            /** @description What they are called, such as `mastery`. */
            name: string;
            change: number;
            /**
             * @description How many it has now.
             * @example 0
             */
            counters: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * CreateAction
         * @description The game was created.
         */
        CreateAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "create";
        };
        /**
         * CreatedGame
         * @description A new game and its tokens. Keep them: only a retry with the same `Idempotency-Key` gives them again.
         */
        CreatedGame: {
            game: components["schemas"]["Game"];
            /** @description Sees and plays every `heldByHost` seat, and can cancel or adjudicate the game. */
            hostToken: string;
            /** @description By seat. Null for a bot, an open seat or one that is reserved for another player. */
            seatTokens: (string | null)[];
            /** @description Lets a guest see and join a private game while it waits. */
            inviteCode: string;
            /** @description Watches a private game, and nothing more. */
            watchToken: string;
        };
        /**
         * DamageDealtEvent
         * @description Damage counters go on a unit.
         */
        DamageDealtEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "damage-dealt";
            source: components["schemas"]["TcgCardRef"];
            unit: components["schemas"]["TcgCardRef"];
            /** @example 0 */
            amount: number;
            /**
             * @description How many it has now.
             * @example 0
             */
            damage: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * DamageHealedEvent
         * @description Damage counters come off a unit.
         */
        DamageHealedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "damage-healed";
            unit: components["schemas"]["TcgCardRef"];
            /** @example 0 */
            amount: number;
            /** @example 0 */
            damage: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * DamagePreventedEvent
         * @description Pending damage is stopped.
         */
        DamagePreventedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "damage-prevented";
            unit: components["schemas"]["TcgCardRef"];
            /** @example 0 */
            amount: number;
            /** @example 0 */
            left: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * DamageRolledEvent
         * @description Dice of damage are rolled.
         */
        DamageRolledEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "damage-rolled";
            source: components["schemas"]["TcgCardRef"];
            unit: components["schemas"]["TcgCardRef"];
            dice: number[];
            /** @example 0 */
            hits: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * DamageThreatenedEvent
         * @description Damage is pending, and may be prevented.
         */
        DamageThreatenedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "damage-threatened";
            source: components["schemas"]["TcgCardRef"];
            unit: components["schemas"]["TcgCardRef"];
            /** @example 0 */
            amount: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * Deck
         * @description A built-in deck.
         */
        Deck: {
            /** @description What a seat gives as its `deck`. */
            id: string;
            name: string;
            side: components["schemas"]["DeckSide"];
            era: components["schemas"]["DeckEra"];
            summary: string;
            cards: components["schemas"]["DeckEntry"][];
            /** @description The same list as people type it, to edit and send to a deck check. */
            text: string;
            /** @description The `sets` that a game gets by default with this deck. */
            sets: components["schemas"]["TcgSetId"][];
            /** @description The imported sets that a game must have in `cardSets` to play it. */
            cardSets: string[];
        };
        /**
         * DeckCheck
         * @description What a list holds, and whether it can be played.
         */
        DeckCheck: {
            /** @description True when there are no problems. */
            legal: boolean;
            /** @description Null when the cards are all neutral, or of both sides. */
            side: components["schemas"]["DeckSide"] | null;
            /** @description The built-in sets that decks may draw on. */
            sets: components["schemas"]["TcgSetId"][];
            /** @description How many cards the deck has. */
            size: number;
            /** @description Ready to be a seat’s `deck`. Cards are given by id, and any that were not found as written. */
            deck: components["schemas"]["DeckEntry"][];
            stats: components["schemas"]["DeckStats"];
            problems: components["schemas"]["DeckProblem"][];
            /** @description What was left out or assumed, such as a sideboard, and each card that the publisher restricted or banned. */
            notes: string[];
        };
        /**
         * DeckCheckRequest
         * @description A list of entries, or an object whose `deck` is what a seat would send.
         */
        DeckCheckRequest: components["schemas"]["DeckEntry"][] | {
            deck: components["schemas"]["DeckChoice"];
        };
        /**
         * DeckChoice
         * @description The card game: the id of a built-in or stored deck, or a list. A seat without one plays its side’s starter deck.
         */
        DeckChoice: string | components["schemas"]["DeckEntry"][];
        /**
         * DeckEntry
         * @description Some copies of one card.
         */
        DeckEntry: {
            /** @description The card’s id, such as `aotc-130`, or its name, such as `Darth Tyranus (C)`. */
            card: string;
            count: number;
        };
        /**
         * DeckEra
         * @description A trilogy of films. A built-in deck is an even match for the other side’s decks of its era.
         * @enum {string}
         */
        DeckEra: "prequel" | "original";
        /**
         * DeckList
         * @description The built-in decks.
         */
        DeckList: {
            decks: components["schemas"]["Deck"][];
        };
        /**
         * DeckProblem
         * @description One reason why a deck cannot be played.
         */
        DeckProblem: {
            code: components["schemas"]["DeckProblemCode"];
            detail: string;
            /** @description The card concerned, by name. */
            card?: string;
            /** @description The line of a file or a typed list, counted from 1. */
            line?: number;
            /** @description The place in a JSON list. */
            pointer?: string;
            suggestions?: string[];
        };
        /**
         * DeckProblemCode
         * @description What is wrong. Later releases may add codes.
         *
         *     - `unreadable-line`: A line of the list is no entry, heading or comment.
         *     - `unknown-deck`: No built-in or stored deck has that id.
         *     - `unknown-card`: No card has that name or id. `suggestions` holds the nearest names.
         *     - `ambiguous-card`: Several cards have that name. `suggestions` holds a name or id for each.
         *     - `too-few-cards`: The deck is smaller than its format allows.
         *     - `too-many-cards`: The deck is larger than its format allows.
         *     - `too-few-units`: The deck has fewer than 12 units of one type.
         *     - `unbalanced-units`: One type of unit outnumbers another by more than two to one.
         *     - `too-many-copies`: The deck has more than 4 copies of a card.
         *     - `mixed-sides`: The deck has both Dark and Light cards.
         *     - `wrong-side`: The card belongs to the other seat’s side.
         *     - `unenforced-card`: The rules do not run all that the card says, and `allowUnenforced` is not set.
         * @enum {string}
         */
        DeckProblemCode: "unreadable-line" | "unknown-deck" | "unknown-card" | "ambiguous-card" | "too-few-cards" | "too-many-cards" | "too-few-units" | "unbalanced-units" | "too-many-copies" | "mixed-sides" | "wrong-side" | "unenforced-card";
        /**
         * DeckShuffledEvent
         * @description A deck is shuffled.
         */
        DeckShuffledEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "deck-shuffled";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * DeckSide
         * @description Seat 0 plays Dark, and seat 1 Light.
         * @enum {string}
         */
        DeckSide: "dark" | "light";
        /**
         * DeckStats
         * @description The deck’s make-up. Cards that were not found are left out.
         */
        DeckStats: {
            /** @description Each card counts once, so a dual-arena unit is under `dual-arena` alone. */
            cardsByType: {
                space: number;
                ground: number;
                character: number;
                battle: number;
                mission: number;
                location: number;
                equipment: number;
                "dual-arena": number;
                unknown: number;
            };
            /** @description The costs that the deck has, lowest first. A `*` counts as 0. */
            unitsByCost: components["schemas"]["UnitsOfCost"][];
        };
        /**
         * DeclineAction
         * @description Decline the offer, which ends it.
         */
        DeclineAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "decline";
        };
        /**
         * DefendAction
         * @description Pick the pair that defends in a battle.
         */
        DefendAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "defend";
            /**
             * @description A pair’s number: its place in the list of pairs, counted from 0.
             * @example 0
             */
            pair: number;
        };
        /**
         * DefendRequest
         * @description Pick the pair that defends in a battle.
         */
        DefendRequest: {
            /**
             * @description A pair’s number: its place in the list of pairs, counted from 0.
             * @example 0
             */
            pair: number;
        };
        /**
         * DeployAction
         * @description Turn up a unit whose counters meet its cost, or its Hidden Cost, and put it in its arena. `to` picks the arena of a dual-arena unit, or leaves any unit in the `build` zone.
         */
        DeployAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "deploy";
            /** @description One of your face-down units. */
            id: string;
            stack?: components["schemas"]["TcgStacking"];
            to?: components["schemas"]["TcgZone"];
        };
        /**
         * DiceRolledEvent
         * @description A play rolls dice that are neither an attack nor damage.
         */
        DiceRolledEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dice-rolled";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            source: components["schemas"]["TcgCardRef"];
            dice: number[];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * EquipmentAttachedEvent
         * @description Equipment goes on a unit.
         */
        EquipmentAttachedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "equipment-attached";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            card: components["schemas"]["TcgCardRef"];
            on: components["schemas"]["TcgCardRef"];
            /**
             * @description The Force paid.
             * @example 0
             */
            forcePaid: number;
            /** @example 0 */
            buildPointsPaid: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * EquipmentCompletedEvent
         * @description Equipment is completed, and waits in the build zone.
         */
        EquipmentCompletedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "equipment-completed";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            card: components["schemas"]["TcgCardRef"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * Event
         * @description Something that happened. Later releases may add members, so pass over those that you do not know.
         */
        Event: components["schemas"]["GameCreatedEvent"] | components["schemas"]["SeatTakenEvent"] | components["schemas"]["SeatLeftEvent"] | components["schemas"]["GameStartedEvent"] | components["schemas"]["PlayerResignedEvent"] | components["schemas"]["PlayerTimedOutEvent"] | components["schemas"]["TimeOutPassedEvent"] | components["schemas"]["OfferMadeEvent"] | components["schemas"]["OfferAcceptedEvent"] | components["schemas"]["OfferDeclinedEvent"] | components["schemas"]["ActionTakenBackEvent"] | components["schemas"]["GameExpiredEvent"] | components["schemas"]["GameAdjudicatedEvent"] | components["schemas"]["GameForkedEvent"] | components["schemas"]["StateCopiedEvent"] | components["schemas"]["GameFinishedEvent"] | components["schemas"]["TilesLaidEvent"] | components["schemas"]["TileFlippedEvent"] | components["schemas"]["PairMatchedEvent"] | components["schemas"]["PairMissedEvent"] | components["schemas"]["TurnPassedEvent"] | components["schemas"]["BattleDeclaredEvent"] | components["schemas"]["BattleResolvedEvent"] | components["schemas"]["BattleConcededEvent"] | components["schemas"]["BattleDroppedEvent"] | components["schemas"]["TileTurnedBackEvent"] | components["schemas"]["DeckShuffledEvent"] | components["schemas"]["CardsDrawnEvent"] | components["schemas"]["CardsDiscardedEvent"] | components["schemas"]["CardsRevealedEvent"] | components["schemas"]["CardsTakenEvent"] | components["schemas"]["CardsMovedEvent"] | components["schemas"]["CardsShownEvent"] | components["schemas"]["HandShownEvent"] | components["schemas"]["UnitPlacedEvent"] | components["schemas"]["UnitPartlyBuiltEvent"] | components["schemas"]["SetupFinishedEvent"] | components["schemas"]["TurnStartedEvent"] | components["schemas"]["StepStartedEvent"] | components["schemas"]["BuildRolledEvent"] | components["schemas"]["ForceChangedEvent"] | components["schemas"]["BuildPointsChangedEvent"] | components["schemas"]["PlayerPassedEvent"] | components["schemas"]["AutoPassSetEvent"] | components["schemas"]["TurnEndedEvent"] | components["schemas"]["CardBuiltEvent"] | components["schemas"]["BuildCountersChangedEvent"] | components["schemas"]["BuildingSeenEvent"] | components["schemas"]["BuildingShownEvent"] | components["schemas"]["UnitDeployedEvent"] | components["schemas"]["CardStackedEvent"] | components["schemas"]["StackRearrangedEvent"] | components["schemas"]["UnitMovedEvent"] | components["schemas"]["UnitRetreatedEvent"] | components["schemas"]["UnitTappedEvent"] | components["schemas"]["UnitUntappedEvent"] | components["schemas"]["UnitDiscardedEvent"] | components["schemas"]["ControlChangedEvent"] | components["schemas"]["CountersChangedEvent"] | components["schemas"]["LocationPlacedEvent"] | components["schemas"]["EquipmentCompletedEvent"] | components["schemas"]["EquipmentAttachedEvent"] | components["schemas"]["PilotBoardedEvent"] | components["schemas"]["CardDetachedEvent"] | components["schemas"]["CardPlayedEvent"] | components["schemas"]["PlayDisruptedEvent"] | components["schemas"]["AbilityActivatedEvent"] | components["schemas"]["AbilityTriggeredEvent"] | components["schemas"]["UnitsChosenEvent"] | components["schemas"]["ArenaChosenEvent"] | components["schemas"]["NumberChosenEvent"] | components["schemas"]["CardNamedEvent"] | components["schemas"]["DiceRolledEvent"] | components["schemas"]["UnitsModifiedEvent"] | components["schemas"]["RuleDecreedEvent"] | components["schemas"]["AttackDeclaredEvent"] | components["schemas"]["AttackRedirectedEvent"] | components["schemas"]["AttackRolledEvent"] | components["schemas"]["AttackRerolledEvent"] | components["schemas"]["AttackScoredEvent"] | components["schemas"]["AttackEndedEvent"] | components["schemas"]["DamageRolledEvent"] | components["schemas"]["DamageThreatenedEvent"] | components["schemas"]["DamagePreventedEvent"] | components["schemas"]["DamageDealtEvent"] | components["schemas"]["DamageHealedEvent"] | components["schemas"]["ContestStartedEvent"] | components["schemas"]["BidMadeEvent"] | components["schemas"]["ContestDecidedEvent"];
        /**
         * ExpireAction
         * @description The game had not started within `secondsToStart`.
         */
        ExpireAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "expire";
        };
        /**
         * Explanation
         * @description What a legal action does, and what it takes at once.
         */
        Explanation: {
            /** @description Words for a button, unlike the others in its list. The wording may change. */
            label: string;
            /**
             * @description The Force that it takes, after all changes to its price.
             * @example 0
             */
            force: number;
            /**
             * @description The build points that it takes, in the same way.
             * @example 0
             */
            buildPoints: number;
        };
        /**
         * Face
         * @description What a tile shows.
         */
        Face: {
            /**
             * @description A pair’s number: its place in the list of pairs, counted from 0.
             * @example 0
             */
            pair: number;
            /**
             * @description What the tiles show.
             * @example Rey
             */
            name: string;
            faction: components["schemas"]["Faction"];
            /** @description The battle value of the pair as a whole. */
            value: number;
        };
        /**
         * FaceDownTile
         * @description A tile that nobody can see.
         */
        FaceDownTile: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            status: "face-down";
        };
        /**
         * FaceUpTile
         * @description The first tile of two.
         */
        FaceUpTile: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            status: "face-up";
            face: components["schemas"]["Face"];
        };
        /**
         * Faction
         * @description The side of a pair, or the face of a coin.
         * @enum {string}
         */
        Faction: "first-order" | "resistance";
        /**
         * Fairness
         * @description The proof that every shuffle, die and coin was fixed before play, by one secret seed.
         */
        Fairness: {
            /** @description The SHA-256 of the seed’s 32 bytes, in hex. */
            commitment: string;
            /** @description Whether the creator fixed any shuffle, die or coin with `rig`, or the game is a fork. */
            rigged: boolean;
            /** @description In hex, once the game has finished. */
            seed: string | null;
        };
        /**
         * FieldError
         * @description One thing that is wrong.
         */
        FieldError: {
            /** @description A JSON Pointer into the body, or `/name` for a query parameter or header. */
            pointer: string;
            detail: string;
        };
        /**
         * Fighter
         * @description One side of a battle.
         */
        Fighter: {
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            /**
             * @description A pair’s number: its place in the list of pairs, counted from 0.
             * @example 0
             */
            pair: number;
            face: components["schemas"]["Face"];
            coin: components["schemas"]["Faction"];
            /** @description The pair’s value, 3 more or 3 less by the coin. It may be below 0. */
            total: number;
        };
        /**
         * FlipAction
         * @description Turn over a tile.
         */
        FlipAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "flip";
            /**
             * @description A tile’s place, counted from 0 along each row in turn.
             * @example 0
             */
            position: number;
        };
        /**
         * FlipRequest
         * @description Turn over a tile.
         */
        FlipRequest: {
            /**
             * @description A tile’s place, counted from 0 along each row in turn.
             * @example 0
             */
            position: number;
        };
        /**
         * ForceChangedEvent
         * @description A player gains or loses Force, other than by paying for a play or a bid.
         */
        ForceChangedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "force-changed";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            change: number;
            /**
             * @description What the player has now.
             * @example 0
             */
            force: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * ForkAction
         * @description The game was created from a version of another.
         */
        ForkAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "fork";
        };
        /**
         * ForkRequest
         * @description The version to play on from, and who plays.
         */
        ForkRequest: {
            /** @description A version at which the game was `active`. */
            at: number;
            /** @description One for each of the game’s seats. Left out, its bots play on and you hold the other seats. */
            seats?: components["schemas"]["ForkSeatRequest"][];
        };
        /**
         * ForkSeatRequest
         * @description A seat that the fork’s host holds (`name`), or a bot (`bot`).
         */
        ForkSeatRequest: {
            /**
             * @description The name that everyone sees. It needs a visible character, and may hold no line separator or bidi override.
             * @example Rey
             */
            name?: string;
            bot?: components["schemas"]["BotName"];
        };
        /**
         * Game
         * @description A game, as the caller may see it.
         */
        Game: components["schemas"]["MatchingGame"] | components["schemas"]["TcgGame"];
        /**
         * GameAdjudicatedEvent
         * @description The host decides the result.
         */
        GameAdjudicatedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game-adjudicated";
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * GameCreatedEvent
         * @description The first event of every game.
         */
        GameCreatedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game-created";
            seats: components["schemas"]["Seat"][];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * GameExpiredEvent
         * @description The time to start runs out.
         */
        GameExpiredEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game-expired";
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * GameExport
         * @description A finished game, for `holoref verify`. Nothing is hidden: it has every hand and deck list.
         */
        GameExport: components["schemas"]["MatchingGameExport"] | components["schemas"]["TcgGameExport"];
        /**
         * GameFinishedEvent
         * @description The last event of every game.
         */
        GameFinishedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game-finished";
            winners: number[];
            reason: components["schemas"]["ResultReason"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * GameForkedEvent
         * @description Play goes on from a version of another game.
         */
        GameForkedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game-forked";
            /** @description That game’s id. */
            game: string;
            /**
             * @description Its version.
             * @example 0
             */
            at: number;
            /** @description Commits to the state that play goes on from, which the export shows. */
            digest: string;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * GameList
         * @description A page of games.
         */
        GameList: {
            games: components["schemas"]["GameSummary"][];
            /** @description The `cursor` of the next page, or null on the last. */
            next: string | null;
        };
        /**
         * GameNewsEvent
         * @description One of my games, as it is now.
         */
        GameNewsEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event: "game";
            data: components["schemas"]["GameSummary"];
        };
        /**
         * GameStartedEvent
         * @description Every seat is taken, and play begins.
         */
        GameStartedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game-started";
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * GameStatus
         * @description A game is `waiting` while a seat is open or reserved.
         * @enum {string}
         */
        GameStatus: "waiting" | "active" | "finished";
        /**
         * GameStreamEvent
         * @description The game as the stream starts.
         */
        GameStreamEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event: "game";
            /** @description The game’s version. */
            id: string;
            data: components["schemas"]["Game"];
        };
        /**
         * GameSummary
         * @description A game without its state.
         */
        GameSummary: components["schemas"]["MatchingGameSummary"] | components["schemas"]["TcgGameSummary"];
        /**
         * HandShownEvent
         * @description A player’s hand is shown to the opponent.
         */
        HandShownEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hand-shown";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            /** @description By name. Null for spectators. */
            cards: components["schemas"]["TcgCardRef"][] | null;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * Health
         * @description All is well.
         */
        Health: {
            /** @enum {string} */
            status: "ok";
        };
        /**
         * History
         * @description A page of Moves, oldest first.
         */
        History: {
            moves: components["schemas"]["Move"][];
            /** @description The `after` of the next page, or null on the last. */
            next: number | null;
        };
        /**
         * HoldAction
         * @description Of several `ready` units, name the one that taps and does nothing. `pass` takes the first.
         */
        HoldAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hold";
            /** @description One of the `ready` units. */
            id: string;
        };
        /**
         * JoinAction
         * @description A guest took an open or reserved seat.
         */
        JoinAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "join";
            name: string;
            /** @description The id of a player. */
            player?: string;
        };
        /**
         * JoinRequest
         * @description Who takes a seat, and with what. `name` is required, unless you send a player’s token.
         */
        JoinRequest: {
            /**
             * @description The name that everyone sees. It needs a visible character, and may hold no line separator or bidi override.
             * @example Rey
             */
            name?: string;
            /**
             * @description The seat to take. Left out, it is your reserved seat, or the first open one.
             * @example 0
             */
            seat?: number;
            /** @description Needed for a private game’s open seat. */
            inviteCode?: string;
            /** @description Battle Matching: the youngest starts. An age is never shown, and is forgotten when the game starts. */
            age?: number;
            deck?: components["schemas"]["DeckChoice"];
            /** @description The card game: skip this seat whenever it has no play. That tells the opponent about its hand. */
            autoPass?: boolean;
        };
        /**
         * JoinedGame
         * @description A seat and its token, which nobody else ever gets.
         */
        JoinedGame: {
            game: components["schemas"]["Game"];
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            token: string;
        };
        /**
         * LocationPlacedEvent
         * @description A Location is completed, and goes to an arena.
         */
        LocationPlacedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "location-placed";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            card: components["schemas"]["TcgCardRef"];
            arena: components["schemas"]["TcgArena"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * MatchingAction
         * @description An action of Star Wars: Battle Matching.
         */
        MatchingAction: components["schemas"]["FlipAction"] | components["schemas"]["BattleAction"] | components["schemas"]["DefendAction"];
        /**
         * MatchingGame
         * @description Star Wars: Battle Matching
         */
        MatchingGame: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            ruleset: "battle-matching";
            /** Format: uuid */
            id: string;
            /**
             * @description The number of the latest Move.
             * @example 0
             */
            version: number;
            seats: components["schemas"]["Seat"][];
            options: components["schemas"]["MatchingOptions"];
            /** @description Null in a game with no clock. */
            secondsPerMove: number | null;
            /**
             * Format: date-time
             * @description When it was created.
             */
            createdAt: string;
            finishedAt: string | null;
            result: components["schemas"]["Result"] | null;
            fairness: components["schemas"]["Fairness"];
            /** @description A game that still waits this long after its creation is cancelled. */
            secondsToStart: number | null;
            onTimeOut: components["schemas"]["TimeOutRule"];
            /** @description Whether the host may end the game and name its winners. */
            adjudicated: boolean;
            /** @description The creator’s labels. Anyone may use any tag, so check `host` too. */
            tags: string[];
            /** @description The id of the player who created the game. */
            host: string | null;
            status: components["schemas"]["GameStatus"];
            /**
             * @description Counted from 1. Waiting, and the card game’s set-up, are turn 0.
             * @example 0
             */
            turn: number;
            visibility: components["schemas"]["Visibility"];
            /** @description The seat that this view is for, or null for a spectator. */
            you: number | null;
            /** @description The seats that may act. */
            waitingFor: number[];
            deadline: string | null;
            /** @description The actions that the caller may post now. `resign` and offers are never listed. It holds only a sample of the answers to a prompt that takes several options, and of attacks and the like when there are more than 2,500 possible pairs of cards. */
            legalActions: components["schemas"]["MatchingAction"][];
            prompt: components["schemas"]["Prompt"] | null;
            offer: components["schemas"]["Offer"] | null;
            /** @description With `?explain=true`: one for each of `legalActions`, in order. */
            explanations?: components["schemas"]["Explanation"][];
            /** @description Null until the game starts. */
            state: components["schemas"]["MatchingState"] | null;
        };
        /**
         * MatchingGameExport
         * @description Star Wars: Battle Matching
         */
        MatchingGameExport: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            ruleset: "battle-matching";
            /**
             * @description The version of this document’s layout.
             * @example 0
             */
            format: number;
            /** @description The revisions of the rules that the game was played under. */
            revisions: number[];
            /** Format: uuid */
            id: string;
            /**
             * @description The number of the latest Move.
             * @example 0
             */
            version: number;
            seats: components["schemas"]["Seat"][];
            options: components["schemas"]["MatchingOptions"];
            /** @description Null in a game with no clock. */
            secondsPerMove: number | null;
            /**
             * Format: date-time
             * @description When it was created.
             */
            createdAt: string;
            finishedAt: string | null;
            result: components["schemas"]["Result"] | null;
            fairness: components["schemas"]["Fairness"];
            /** @description A game that still waits this long after its creation is cancelled. */
            secondsToStart?: number | null;
            onTimeOut?: components["schemas"]["TimeOutRule"];
            /** @description Whether the host may end the game and name its winners. */
            adjudicated?: boolean;
            /** @description The creator’s labels. Anyone may use any tag, so check `host` too. */
            tags?: string[];
            /** @description The id of the player who created the game. */
            host?: string | null;
            rig: components["schemas"]["RigUsed"] | null;
            /** @description Null if the game never started. */
            setup: components["schemas"]["MatchingSetup"] | null;
            moves: components["schemas"]["Move"][];
        };
        /**
         * MatchingGameSummary
         * @description Star Wars: Battle Matching
         */
        MatchingGameSummary: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            ruleset: "battle-matching";
            /** Format: uuid */
            id: string;
            /**
             * @description The number of the latest Move.
             * @example 0
             */
            version: number;
            seats: components["schemas"]["Seat"][];
            options: components["schemas"]["MatchingOptions"];
            /** @description Null in a game with no clock. */
            secondsPerMove: number | null;
            /**
             * Format: date-time
             * @description When it was created.
             */
            createdAt: string;
            finishedAt: string | null;
            result: components["schemas"]["Result"] | null;
            fairness: components["schemas"]["Fairness"];
            /** @description A game that still waits this long after its creation is cancelled. */
            secondsToStart: number | null;
            onTimeOut: components["schemas"]["TimeOutRule"];
            /** @description Whether the host may end the game and name its winners. */
            adjudicated: boolean;
            /** @description The creator’s labels. Anyone may use any tag, so check `host` too. */
            tags: string[];
            /** @description The id of the player who created the game. */
            host: string | null;
            status: components["schemas"]["GameStatus"];
            /**
             * @description Counted from 1. Waiting, and the card game’s set-up, are turn 0.
             * @example 0
             */
            turn: number;
            visibility: components["schemas"]["Visibility"];
            /** @description The seat that this view is for, or null for a spectator. */
            you: number | null;
            /** @description The seats that may act. */
            waitingFor: number[];
            deadline: string | null;
            /** @description The actions that the caller may post now. `resign` and offers are never listed. It holds only a sample of the answers to a prompt that takes several options, and of attacks and the like when there are more than 2,500 possible pairs of cards. */
            legalActions: components["schemas"]["MatchingAction"][];
            prompt: components["schemas"]["Prompt"] | null;
            offer: components["schemas"]["Offer"] | null;
        };
        /**
         * MatchingMinimalGame
         * @description Star Wars: Battle Matching
         */
        MatchingMinimalGame: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            ruleset: "battle-matching";
            /** Format: uuid */
            id: string;
            /**
             * @description The number of the latest Move.
             * @example 0
             */
            version: number;
            /** @description Null in a game with no clock. */
            secondsPerMove: number | null;
            /**
             * Format: date-time
             * @description When it was created.
             */
            createdAt: string;
            finishedAt: string | null;
            result: components["schemas"]["Result"] | null;
            fairness: components["schemas"]["Fairness"];
            /** @description A game that still waits this long after its creation is cancelled. */
            secondsToStart: number | null;
            onTimeOut: components["schemas"]["TimeOutRule"];
            /** @description Whether the host may end the game and name its winners. */
            adjudicated: boolean;
            /** @description The creator’s labels. Anyone may use any tag, so check `host` too. */
            tags: string[];
            /** @description The id of the player who created the game. */
            host: string | null;
            status: components["schemas"]["GameStatus"];
            /**
             * @description Counted from 1. Waiting, and the card game’s set-up, are turn 0.
             * @example 0
             */
            turn: number;
            visibility: components["schemas"]["Visibility"];
            /** @description The seat that this view is for, or null for a spectator. */
            you: number | null;
            /** @description The seats that may act. */
            waitingFor: number[];
            deadline: string | null;
            /** @description The actions that the caller may post now. `resign` and offers are never listed. It holds only a sample of the answers to a prompt that takes several options, and of attacks and the like when there are more than 2,500 possible pairs of cards. */
            legalActions: components["schemas"]["MatchingAction"][];
            prompt: components["schemas"]["Prompt"] | null;
            offer: components["schemas"]["Offer"] | null;
            /** @description With `?explain=true`: one for each of `legalActions`, in order. */
            explanations?: components["schemas"]["Explanation"][];
        };
        /**
         * MatchingNewGame
         * @description Star Wars: Battle Matching
         */
        MatchingNewGame: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            ruleset: "battle-matching";
            seats: components["schemas"]["MatchingSeatRequest"][];
            options?: components["schemas"]["MatchingOptions"];
            visibility?: components["schemas"]["Visibility"];
            /** @description The time that a person has for each decision. See `onTimeOut`. */
            secondsPerMove?: number;
            onTimeOut?: components["schemas"]["TimeOutRule"];
            /** @description A game that still waits this long after its creation is cancelled. */
            secondsToStart?: number;
            /** @description Lets a host who holds no seat end the game and name its winners. */
            adjudicated?: boolean;
            /** @description Labels to find the game by, such as a league and its round. */
            tags?: string[];
            rig?: components["schemas"]["Rig"];
        };
        /**
         * MatchingOptions
         * @description Give `pairs` or `tiles`, not both.
         */
        MatchingOptions: {
            /** @description How many of the standard pairs to play with. All 36 if left out. */
            pairs?: number;
            /** @description Your own pairs, each given once. */
            tiles?: components["schemas"]["Pair"][];
        };
        /**
         * MatchingPieces
         * @description The standard tiles. A game of fewer pairs takes them from the top.
         */
        MatchingPieces: {
            pairs: components["schemas"]["Pair"][];
        };
        /**
         * MatchingRuleset
         * @description Star Wars: Battle Matching
         */
        MatchingRuleset: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            id: "battle-matching";
            title: string;
            summary: string;
            /**
             * @description Rises whenever the rules change.
             * @example 0
             */
            revision: number;
            seats: components["schemas"]["SeatRange"];
            bots: string[];
            /** @description The JSON Schema of `options` in a creation. */
            options: {
                [key: string]: unknown;
            };
            defaultOptions: components["schemas"]["MatchingOptions"];
            pieces: components["schemas"]["MatchingPieces"];
        };
        /**
         * MatchingSeatRequest
         * @description A person (`name`), a bot (`bot`), a seat for any guest (`open: true`) or one that is reserved (`player`).
         */
        MatchingSeatRequest: {
            /**
             * @description The name that everyone sees. It needs a visible character, and may hold no line separator or bidi override.
             * @example Rey
             */
            name?: string;
            bot?: components["schemas"]["BotName"];
            open?: boolean;
            /** @description The id of the only player who may take the seat. They cannot change what else you set for it. */
            player?: string;
            /** @description Battle Matching: the youngest starts. An age is never shown, and is forgotten when the game starts. */
            age?: number;
        };
        /**
         * MatchingSetup
         * @description What a game of Battle Matching starts from.
         */
        MatchingSetup: {
            pairs: components["schemas"]["Pair"][];
            /**
             * @description How many seats there are.
             * @example 0
             */
            seats: number;
            /**
             * @description The seat that starts.
             * @example 0
             */
            starter: number;
        };
        /**
         * MatchingState
         * @description The table, which looks the same from every seat.
         */
        MatchingState: {
            /** @example 0 */
            rows: number;
            /**
             * @description The last row may be short.
             * @example 0
             */
            columns: number;
            /** @description By position. */
            tiles: components["schemas"]["Tile"][];
            /** @description The two tiles of the latest miss, until the next flip. */
            lastMiss: components["schemas"]["MissedTile"][];
            battle: components["schemas"]["Battle"] | null;
            /** @description By seat. */
            piles: components["schemas"]["Pile"][];
        };
        /**
         * MinimalGame
         * @description A game, for `Prefer: return=minimal`.
         */
        MinimalGame: components["schemas"]["MatchingMinimalGame"] | components["schemas"]["TcgMinimalGame"];
        /**
         * MinimalMoveAndGame
         * @description A Move and the game after it, for `Prefer: return=minimal`.
         */
        MinimalMoveAndGame: {
            move: components["schemas"]["Move"];
            game: components["schemas"]["MinimalGame"];
        };
        /**
         * MissedTile
         * @description One tile of a miss.
         */
        MissedTile: {
            /**
             * @description A tile’s place, counted from 0 along each row in turn.
             * @example 0
             */
            position: number;
            face: components["schemas"]["Face"];
        };
        /**
         * Move
         * @description One version of a game: an action, and all that followed until somebody had to decide again.
         */
        Move: {
            /**
             * @description Creation is version 0, and each later Move adds 1.
             * @example 0
             */
            version: number;
            /**
             * @description The turn that it was made in. Waiting, and the card game’s set-up, are turn 0.
             * @example 0
             */
            turn: number;
            /** @description Null for what no seat did, such as a creation or a cancellation. */
            seat: number | null;
            /**
             * Format: date-time
             * @description When it was committed.
             */
            at: string;
            action: components["schemas"]["RecordedAction"];
            events: components["schemas"]["Event"][];
        };
        /**
         * MoveAction
         * @description In your build step, send a face-up unit from the build zone into its arena, or take a pilot off its unit.
         */
        MoveAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move";
            /** @description One of your units or pilots. */
            id: string;
            to: components["schemas"]["TcgZone"];
        };
        /**
         * MoveAndGame
         * @description A Move, and the game after it.
         */
        MoveAndGame: {
            move: components["schemas"]["Move"];
            game: components["schemas"]["Game"];
        };
        /**
         * MoveStreamEvent
         * @description Each later version.
         */
        MoveStreamEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            event: "move";
            /** @description The game’s version. */
            id: string;
            data: components["schemas"]["MoveAndGame"];
        };
        /**
         * NewGame
         * @description A game to create.
         */
        NewGame: components["schemas"]["MatchingNewGame"] | components["schemas"]["TcgNewGame"];
        /**
         * NewPlayer
         * @description A player to register.
         */
        NewPlayer: {
            /**
             * @description Shown to everyone. No two players’ names differ only in case or accents.
             * @example Rey
             */
            name: string;
        };
        /**
         * NumberChosenEvent
         * @description A player names a number.
         */
        NumberChosenEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "number-chosen";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            /** @example 0 */
            number: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * Offer
         * @description An offer that stands until it is answered or play moves on.
         */
        Offer: {
            what: components["schemas"]["OfferKind"];
            /**
             * @description The seat that made it.
             * @example 0
             */
            seat: number;
            /** @description The seats that have yet to accept. */
            waitingFor: number[];
        };
        /**
         * OfferAcceptedEvent
         * @description A player accepts the offer.
         */
        OfferAcceptedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offer-accepted";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            what: components["schemas"]["OfferKind"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * OfferAction
         * @description Offer a draw, or ask to take back your last action.
         */
        OfferAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offer";
            what: components["schemas"]["OfferKind"];
        };
        /**
         * OfferDeclinedEvent
         * @description A player declines the offer.
         */
        OfferDeclinedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offer-declined";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            what: components["schemas"]["OfferKind"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * OfferKind
         * @enum {string}
         */
        OfferKind: "draw" | "takeback";
        /**
         * OfferMadeEvent
         * @description A player offers a draw, or asks for a takeback.
         */
        OfferMadeEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offer-made";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            what: components["schemas"]["OfferKind"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * Pair
         * @description Two identical tiles.
         */
        Pair: {
            /**
             * @description What the tiles show.
             * @example Rey
             */
            name: string;
            faction: components["schemas"]["Faction"];
            /** @description The battle value of the pair as a whole. */
            value: number;
        };
        /**
         * PairMatchedEvent
         * @description Two tiles match, and go face up to the player’s pile.
         */
        PairMatchedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pair-matched";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            positions: number[];
            face: components["schemas"]["Face"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * PairMissedEvent
         * @description Two tiles differ, and go face down again.
         */
        PairMissedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pair-missed";
            positions: number[];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * PartialBuildAction
         * @description End your set-up by laying a unit down, with a counter for each point left of your 30.
         */
        PartialBuildAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "partial-build";
            /** @description A unit in your hand. Everyone sees it. */
            id: string;
        };
        /**
         * PassAction
         * @description Place no more, finish your step, play nothing, stand in a contest, or let a unit do nothing.
         */
        PassAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pass";
            until?: components["schemas"]["TcgUntil"];
        };
        /**
         * Pile
         * @description The pairs that one seat has won.
         */
        Pile: {
            /**
             * @description The seat’s score.
             * @example 0
             */
            tiles: number;
            pairs: components["schemas"]["WonPair"][];
        };
        /**
         * PilotBoardedEvent
         * @description A pilot goes aboard a unit.
         */
        PilotBoardedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pilot-boarded";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            card: components["schemas"]["TcgCardRef"];
            on: components["schemas"]["TcgCardRef"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * PlayCardAction
         * @description Play a Battle card, or complete a Mission, Equipment or a Location, whose arena is `to`.
         */
        PlayCardAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play-card";
            /** @description A Battle card in your hand or set aside for you, or a face-down card whose counters meet its cost. */
            id: string;
            to?: components["schemas"]["TcgArena"];
            /** @description Pays the Enhance cost too. */
            enhance?: boolean;
        };
        /**
         * PlayDisruptedEvent
         * @description A play is stopped, and has no effect.
         */
        PlayDisruptedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play-disrupted";
            /**
             * @description Whose play it was.
             * @example 0
             */
            seat: number;
            source: components["schemas"]["TcgCardRef"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * PlayUnitAction
         * @description In set-up, place a unit face up in its arena, and draw. A dual-arena unit needs `to`.
         */
        PlayUnitAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play-unit";
            /** @description A unit in your hand. */
            id: string;
            stack?: components["schemas"]["TcgStacking"];
            to?: components["schemas"]["TcgArena"];
            /** @description For a pilot: your unit that it starts aboard. */
            on?: string;
        };
        /**
         * PlayUnitRequest
         * @description In set-up, place a unit face up in its arena, and draw. A dual-arena unit needs `to`.
         */
        PlayUnitRequest: {
            /** @description A unit in your hand. */
            id: string;
            stack?: components["schemas"]["TcgStacking"];
            to?: components["schemas"]["TcgArena"];
            /** @description For a pilot: your unit that it starts aboard. */
            on?: string;
        };
        /**
         * Player
         * @description Someone who has registered.
         */
        Player: {
            /** Format: uuid */
            id: string;
            name: string;
        };
        /**
         * PlayerPassedEvent
         * @description A player who was asked passes.
         */
        PlayerPassedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "player-passed";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            decision: components["schemas"]["TcgDecisionKind"];
            until?: components["schemas"]["TcgUntil"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * PlayerProfile
         * @description A player, with their results.
         */
        PlayerProfile: {
            /** Format: uuid */
            id: string;
            name: string;
            records: components["schemas"]["PlayerRecords"];
        };
        /**
         * PlayerRecord
         * @description A player’s results in one game’s rules.
         */
        PlayerRecord: {
            won: number;
            drawn: number;
            lost: number;
        };
        /**
         * PlayerRecords
         * @description By ruleset. A game that was rigged, cancelled or adjudicated, or had a bot or a `heldByHost` seat, does not count.
         */
        PlayerRecords: {
            "battle-matching": components["schemas"]["PlayerRecord"];
            tcg: components["schemas"]["PlayerRecord"];
        };
        /**
         * PlayerResignedEvent
         * @description A player gives up.
         */
        PlayerResignedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "player-resigned";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * PlayerStreamEvent
         * @description A server-sent event, with its `data` parsed as JSON. Later releases may add members, so pass over those that you do not know.
         */
        PlayerStreamEvent: components["schemas"]["GameNewsEvent"];
        /**
         * PlayerTimedOutEvent
         * @description A player’s clock runs out.
         */
        PlayerTimedOutEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "player-timed-out";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * PlayerToken
         * @description A player’s new token.
         */
        PlayerToken: {
            /** @description The player’s Bearer token. Keep it: only a retry with the same `Idempotency-Key` gives it again. */
            token: string;
        };
        /**
         * Problem
         * @description Why a request was refused (RFC 9457).
         */
        Problem: {
            /**
             * Format: uri-reference
             * @description The page on this server that explains the code.
             */
            type: string;
            title: string;
            status: number;
            /** @description The cause, and the way out. */
            detail: string;
            code: components["schemas"]["ProblemCode"];
            errors?: components["schemas"]["FieldError"][];
        };
        /**
         * ProblemCode
         * @description What to branch on. Later releases may add codes.
         *
         *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
         *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
         *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
         *     - `forbidden`: The token is good, but does not hold that seat or that right.
         *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
         *     - `method-not-allowed`: The path does not take that method. `Allow` lists those that it does.
         *     - `too-slow`: The request did not arrive in time.
         *     - `not-your-turn`: The game waits for another seat. See `waitingFor`.
         *     - `game-not-started`: The game has a seat that nobody has taken, or it ended before it could start.
         *     - `game-started`: The game has started, so it cannot be cancelled.
         *     - `game-over`: The game has finished.
         *     - `game-not-over`: Only a finished game has an export, a report and a rematch. A fork of a game that is still in play may give its export, report and forks to its host alone.
         *     - `no-open-seat`: No seat is left for this caller: each is taken or reserved for someone else.
         *     - `already-out`: The seat has already resigned or run out of time.
         *     - `offer-open`: Another offer waits for its answer. See `offer`.
         *     - `no-offer`: No offer waits for this seat’s answer.
         *     - `already-used`: The seat has already made an offer, or changed a setting, since the last action that moved play on. Or, in Star Wars Trading Card Game: It has been done once on this occasion already.
         *     - `cannot-take-back`: The last action was not this seat’s, or it used chance or showed something hidden.
         *     - `wrong-ruleset`: The action belongs to another game’s rules.
         *     - `name-taken`: Another player has that name, or one that differs only in case or accents.
         *     - `stale-version`: The game is not at the version in `If-Match`. Read it, and decide again.
         *     - `too-large`: A body may be 256 KiB, and a set file 4 MiB.
         *     - `unsupported-media-type`: The route does not read that `Content-Type`.
         *     - `invalid-deck`: The deck cannot be played or stored. `errors` lists every problem.
         *     - `invalid-file`: The file cannot be read, and nothing was stored.
         *     - `idempotency-key-reused`: That `Idempotency-Key` was used for another request.
         *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
         *     - `internal-error`: A fault in Holoref. The log has it under the reply’s `X-Request-Id`.
         *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
         *     - `no-such-tile`: The position is past the last tile.
         *     - `tile-taken`: That tile has been matched.
         *     - `tile-face-up`: That tile is the one already turned over.
         *     - `no-pair-just-matched`: A battle can only follow straight after a match.
         *     - `no-such-opponent`: The opponent must be another seat that is still playing.
         *     - `no-opposing-pair`: That opponent has no face-up pair of the other faction.
         *     - `must-defend`: A battle waits for its defender, who can do nothing else.
         *     - `no-battle`: There is no battle to defend in.
         *     - `pair-cannot-defend`: The defending pair must be the defender’s own, face up, and of the other faction.
         *     - `wrong-step`: The game waits for another kind of action.
         *     - `no-such-card`: You have no card with that id in the place that the action needs.
         *     - `wrong-card-type`: The action does not apply to a card of that type.
         *     - `unplayable-card`: The card is an imported one that the rules cannot run.
         *     - `over-setup-limit`: The placement would take your total past 30.
         *     - `must-stack`: In set-up, a second version of your unique unit must join its stack.
         *     - `cannot-stack`: The card is another unique name, repeats a version, or would be a fifth.
         *     - `cannot-board`: The card is no pilot for that unit, or the unit has no room.
         *     - `cannot-attach`: The Equipment does not fit that unit, or is on it already.
         *     - `cannot-pay`: A part of the cost, such as a unit to discard, is not there to pay with.
         *     - `forbidden-by-effect`: An effect in force does not allow it.
         *     - `counters-required`: Building takes at least one counter.
         *     - `not-enough-build-points`: You have too few build points.
         *     - `not-enough-counters`: The face-down card has too few counters.
         *     - `not-enough-force`: You have too little Force.
         *     - `not-enough-cards`: Your hand is too small to pay the cost.
         *     - `wrong-zone`: The unit is not in, or cannot go to, that zone.
         *     - `unit-tapped`: The unit is tapped.
         *     - `cannot-retreat`: An effect keeps the unit in its arena.
         *     - `must-attack`: An effect makes the unit attack, or says which unit it attacks.
         *     - `unit-not-ready`: It is another unit’s turn to act.
         *     - `cannot-attack`: The defender is yours, out of reach or protected by an effect.
         *     - `no-such-ability`: The unit has no ability of that number that can be activated.
         *     - `wrong-timing`: The card or ability is meant for another moment.
         *     - `condition-not-met`: The card or ability has a condition that does not hold.
         *     - `nothing-to-affect`: The card or ability would have nothing to work on.
         *     - `play-limit`: You have made 200 optional plays and moves this turn.
         *     - `bid-too-low`: A raise must be above your last bid.
         *     - `invalid-choice`: The answer has an unknown or repeated option, or too few or too many.
         * @enum {string}
         */
        ProblemCode: "invalid-request" | "invalid-token" | "token-required" | "forbidden" | "not-found" | "method-not-allowed" | "too-slow" | "not-your-turn" | "game-not-started" | "game-started" | "game-over" | "game-not-over" | "no-open-seat" | "already-out" | "offer-open" | "no-offer" | "already-used" | "cannot-take-back" | "wrong-ruleset" | "name-taken" | "stale-version" | "too-large" | "unsupported-media-type" | "invalid-deck" | "invalid-file" | "idempotency-key-reused" | "rate-limited" | "internal-error" | "unavailable" | "no-such-tile" | "tile-taken" | "tile-face-up" | "no-pair-just-matched" | "no-such-opponent" | "no-opposing-pair" | "must-defend" | "no-battle" | "pair-cannot-defend" | "wrong-step" | "no-such-card" | "wrong-card-type" | "unplayable-card" | "over-setup-limit" | "must-stack" | "cannot-stack" | "cannot-board" | "cannot-attach" | "cannot-pay" | "forbidden-by-effect" | "counters-required" | "not-enough-build-points" | "not-enough-counters" | "not-enough-force" | "not-enough-cards" | "wrong-zone" | "unit-tapped" | "cannot-retreat" | "must-attack" | "unit-not-ready" | "cannot-attack" | "no-such-ability" | "wrong-timing" | "condition-not-met" | "nothing-to-affect" | "play-limit" | "bid-too-low" | "invalid-choice";
        /**
         * Prompt
         * @description A question to the caller, answered by a `choose` action.
         */
        Prompt: {
            /** @description What is being asked, such as `mulligan`. Later releases may add kinds. */
            kind: string;
            text: string;
            options: components["schemas"]["PromptOption"][];
            /**
             * @description The fewest options to choose.
             * @example 0
             */
            min: number;
            /**
             * @description The most options to choose.
             * @example 0
             */
            max: number;
        };
        /**
         * PromptOption
         * @description One thing that may be chosen.
         */
        PromptOption: {
            id: string;
            /** @description Unlike the labels of the other options. Its wording may change. */
            label: string;
        };
        /**
         * RecordedAction
         * @description An action, or what the referee did. Later releases may add members, so pass over those that you do not know.
         */
        RecordedAction: components["schemas"]["FlipAction"] | components["schemas"]["BattleAction"] | components["schemas"]["DefendAction"] | components["schemas"]["PlayUnitAction"] | components["schemas"]["PartialBuildAction"] | components["schemas"]["BuildAction"] | components["schemas"]["DeployAction"] | components["schemas"]["MoveAction"] | components["schemas"]["BoardAction"] | components["schemas"]["AttachAction"] | components["schemas"]["RestackAction"] | components["schemas"]["RetreatAction"] | components["schemas"]["AttackAction"] | components["schemas"]["HoldAction"] | components["schemas"]["PlayCardAction"] | components["schemas"]["ActivateAction"] | components["schemas"]["BidAction"] | components["schemas"]["ChooseAction"] | components["schemas"]["PassAction"] | components["schemas"]["AutoPassAction"] | components["schemas"]["ResignAction"] | components["schemas"]["OfferAction"] | components["schemas"]["AcceptAction"] | components["schemas"]["DeclineAction"] | components["schemas"]["CreateAction"] | components["schemas"]["JoinAction"] | components["schemas"]["CancelAction"] | components["schemas"]["TimeOutAction"] | components["schemas"]["ExpireAction"] | components["schemas"]["AdjudicateAction"] | components["schemas"]["ForkAction"];
        /**
         * RegisteredPlayer
         * @description A new player and their token.
         */
        RegisteredPlayer: {
            player: components["schemas"]["Player"];
            /** @description The player’s Bearer token. Keep it: only a retry with the same `Idempotency-Key` gives it again. */
            token: string;
        };
        /**
         * Rematch
         * @description The game that follows another.
         */
        Rematch: {
            /** @description Null until a seat has asked. */
            game: components["schemas"]["Game"] | null;
        };
        /**
         * ResignAction
         * @description Leave the game. It is always allowed and never listed. Before the start, a guest who took an open seat opens it again, and any other seat cancels the game.
         */
        ResignAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "resign";
        };
        /**
         * RestackAction
         * @description Once in your build step, bring a card to the top of its stack, paying any rise in cost.
         */
        RestackAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "restack";
            /** @description A card under one of your units. */
            id: string;
        };
        /**
         * Result
         * @description How a game ended.
         */
        Result: {
            /** @description Empty in a draw, but also in a game that was cancelled or adjudicated for nobody, so read `reason`. */
            winners: number[];
            reason: components["schemas"]["ResultReason"];
        };
        /**
         * ResultReason
         * @description Why a game ended. Later releases may add members, so pass over those that you do not know.
         *
         *     - `most-tiles`: The last pair was matched. Players level on most tiles share the win.
         *     - `last-player-left`: Everyone else resigned or ran out of time.
         *     - `two-arenas`: A player controlled two arenas at the end of a turn.
         *     - `turn-limit`: Turn 100 ended, and the game was scored on arenas, then on build cost.
         *     - `stalemate`: In a game without reinforcements no unit could attack another, and it was scored the same way.
         *     - `card-effect`: A card said that its player wins.
         *     - `forfeit`: The other player resigned or ran out of time.
         *     - `cancelled`: The game never started: the host cancelled it, a seat resigned, or its time to start ran out.
         *     - `agreed`: The players agreed to a draw.
         *     - `adjudicated`: The host decided the result.
         *     - `move-limit`: The game reached 20,000 moves, and was scored as it stood.
         * @enum {string}
         */
        ResultReason: "most-tiles" | "last-player-left" | "two-arenas" | "turn-limit" | "stalemate" | "card-effect" | "forfeit" | "cancelled" | "agreed" | "adjudicated" | "move-limit";
        /**
         * RetreatAction
         * @description In your retreat step, tap a unit and move it to the build zone.
         */
        RetreatAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "retreat";
            /** @description One of your untapped units in an arena. */
            id: string;
        };
        /**
         * Rig
         * @description Makes a game repeatable, for testing a client. Everyone sees `fairness.rigged: true`.
         */
        Rig: {
            /** @description 64 hex digits. */
            seed?: string;
            /** @description If false, decks are drawn as listed, and pair n lies at positions 2n and 2n + 1. */
            shuffle?: boolean;
            /** @description The first dice, in order. The seed takes over after them. */
            rolls?: number[];
            /** @description The first coins, in order: the challenger’s, then the defender’s. */
            coins?: components["schemas"]["Faction"][];
        };
        /**
         * RigUsed
         * @description What the creator fixed, apart from the seed.
         */
        RigUsed: {
            shuffle: boolean;
            rolls: number[];
            coins: string[];
        };
        /**
         * RuleDecreedEvent
         * @description A rule comes into force for a time.
         */
        RuleDecreedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rule-decreed";
            source: components["schemas"]["TcgCardRef"];
            until: components["schemas"]["TcgDuration"];
            /** @description What it does, in generated words. */
            wording: string;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * Ruleset
         * @description A game on offer.
         */
        Ruleset: components["schemas"]["MatchingRuleset"] | components["schemas"]["TcgRuleset"];
        /**
         * RulesetList
         * @description The games on offer.
         */
        RulesetList: {
            rulesets: components["schemas"]["Ruleset"][];
        };
        /**
         * Seat
         * @description Who sits at one place of the table.
         */
        Seat: {
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            /** @description Null while the seat is open. */
            name: string | null;
            bot: components["schemas"]["BotName"] | null;
            status: components["schemas"]["SeatStatus"];
            /** @description Whether the game’s creator can see and play this seat. */
            heldByHost: boolean;
            /** @description The id of the seat’s player, or null. Events and exports may leave out a null. */
            player?: string | null;
        };
        /**
         * SeatLeftEvent
         * @description A guest leaves before the start, and the seat is open again.
         */
        SeatLeftEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat-left";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            name: string;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * SeatRange
         * @description How many can play.
         */
        SeatRange: {
            /** @example 0 */
            min: number;
            /** @example 0 */
            max: number;
        };
        /**
         * SeatStatus
         * @enum {string}
         */
        SeatStatus: "open" | "playing" | "resigned" | "timed-out" | "reserved";
        /**
         * SeatTakenEvent
         * @description A guest takes an open or reserved seat.
         */
        SeatTakenEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat-taken";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            name: string;
            /** @description The id of a player. */
            player?: string;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * SetupFinishedEvent
         * @description A player will place no more.
         */
        SetupFinishedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "setup-finished";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            /** @example 0 */
            total: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * StackRearrangedEvent
         * @description Another card comes to the top of a stack, and gives the unit its id.
         */
        StackRearrangedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "stack-rearranged";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            unit: components["schemas"]["TcgCardRef"];
            from: components["schemas"]["TcgCardRef"];
            /** @example 0 */
            buildPointsPaid: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * StateCopiedEvent
         * @description The state that a fork starts from. It appears only in the export.
         */
        StateCopiedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "state-copied";
            /**
             * @description The revision of the rules whose layout it has.
             * @example 0
             */
            revision: number;
            /** @description For `holoref verify` alone. */
            state: {
                [key: string]: unknown;
            };
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * StepStartedEvent
         * @description A step of the command or battle phase begins.
         */
        StepStartedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "step-started";
            phase: components["schemas"]["TcgPhase"];
            step: components["schemas"]["TcgStep"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * StoredDeck
         * @description A deck that is stored, and what a deck check says of it.
         */
        StoredDeck: {
            /** @description Taken from the cards and their order. Give it as a seat’s `deck`. */
            id: string;
            /** @description By id. An imported card has its long id. */
            cards: components["schemas"]["DeckEntry"][];
            /** @description True when there are no problems. */
            legal: boolean;
            problems: components["schemas"]["DeckProblem"][];
            /** @description What was left out or assumed, such as a sideboard, and each card that the publisher restricted or banned. */
            notes: string[];
        };
        /**
         * StreamEvent
         * @description A server-sent event, with its `data` parsed as JSON. Later releases may add members, so pass over those that you do not know.
         */
        StreamEvent: components["schemas"]["GameStreamEvent"] | components["schemas"]["MoveStreamEvent"];
        /**
         * TakenTile
         * @description The gap that a matched tile left.
         */
        TakenTile: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            status: "taken";
        };
        /**
         * TcgAbility
         * @description One ability of a card in play, printed or given to it.
         */
        TcgAbility: {
            /**
             * @description The number that `activate` takes.
             * @example 0
             */
            ability: number;
            /** @enum {string} */
            kind: "static" | "triggered" | "activated";
            /** @description The keyword that it is, if any. */
            keyword: ("accuracy" | "armor" | "bombard" | "critical-hit" | "hidden-cost" | "ion-cannon" | "lucky" | "overkill" | "shields" | "stun" | "deflect" | "evade" | "intercept" | "retaliate" | "bounty" | "equip" | "pilot" | "reserves" | "upkeep") | null;
            /** @description That keyword’s number, as in Evade 2, or 1 if it takes none. Null for no keyword. */
            value: number | null;
            /**
             * @description The Force in its printed cost.
             * @example 0
             */
            force: number;
            /**
             * @description The Force that it would take now, after all that changes its cost.
             * @example 0
             */
            forceNow: number;
            /** @description What it does, in generated words. “You” is the card’s controller. */
            text: string;
        };
        /**
         * TcgAction
         * @description An action of Star Wars Trading Card Game.
         */
        TcgAction: components["schemas"]["PlayUnitAction"] | components["schemas"]["PartialBuildAction"] | components["schemas"]["BuildAction"] | components["schemas"]["DeployAction"] | components["schemas"]["MoveAction"] | components["schemas"]["BoardAction"] | components["schemas"]["AttachAction"] | components["schemas"]["RestackAction"] | components["schemas"]["RetreatAction"] | components["schemas"]["AttackAction"] | components["schemas"]["HoldAction"] | components["schemas"]["PlayCardAction"] | components["schemas"]["ActivateAction"] | components["schemas"]["BidAction"] | components["schemas"]["ChooseAction"] | components["schemas"]["PassAction"] | components["schemas"]["AutoPassAction"];
        /**
         * TcgActivatedKeywordAbility
         * @description A keyword that is played, for a price.
         */
        TcgActivatedKeywordAbility: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "activated";
            shorthand: {
                /** @enum {string} */
                keyword: "accuracy" | "armor" | "bombard" | "critical-hit" | "hidden-cost" | "ion-cannon" | "lucky" | "overkill" | "shields" | "stun" | "deflect" | "evade" | "intercept" | "retaliate";
                value: number;
            };
            cost: {
                /** @example 0 */
                force?: number;
                tap?: boolean;
            };
            /** @description Written by rules revision 1, and never read. */
            timing?: unknown;
            /** @description Written by rules revision 1, and never read. */
            only?: unknown;
            /** @description Written by rules revision 1, and never read. */
            effects?: unknown;
        };
        /**
         * TcgArena
         * @description One of the three arenas.
         * @enum {string}
         */
        TcgArena: "space" | "ground" | "character";
        /**
         * TcgAsideCard
         * @description A card set aside. What it is, is null unless you may see it.
         */
        TcgAsideCard: {
            /** @description This physical card. Its id changes whenever it enters a hidden place. */
            id: string;
            card: string | null;
            name: string | null;
            /** @description The card in play that it lies under. */
            keptBy?: string;
            /**
             * @description Who may play it, if it is a Battle card.
             * @example 0
             */
            playableBy?: number;
        };
        /**
         * TcgAttack
         * @description The attack in progress. Either unit may have left play.
         */
        TcgAttack: {
            /** @description A unit. */
            attacker: string;
            /** @description A unit. */
            defender: string;
            mode: components["schemas"]["TcgAttackMode"];
            /** @description Null before the roll. */
            dice: number[] | null;
            /** @description The least that a die must show, after Accuracy and Armor. */
            hitsOn: number | null;
        };
        /**
         * TcgAttackMode
         * @description How an attack reaches its defender.
         *
         *     - `normal`: Within one arena.
         *     - `bombard`: From Space at a Ground unit.
         *     - `ion-cannon`: From the Ground at a Space unit.
         *     - `reach`: At another arena or the build zone, by some other ability.
         * @enum {string}
         */
        TcgAttackMode: "normal" | "bombard" | "ion-cannon" | "reach";
        /**
         * TcgCardDefinition
         * @description An imported card, as the rules run it.
         */
        TcgCardDefinition: {
            id: string;
            set: string;
            number?: number;
            name: string;
            /** @enum {string} */
            side: "dark" | "light" | "neutral";
            /** @enum {string} */
            type: "space" | "ground" | "character" | "battle" | "mission" | "location" | "equipment" | "dual-arena" | "unknown";
            arenas?: ("space" | "ground" | "character")[];
            subtypes: string[];
            /** @description Null where the card has no such number, or a `*`. */
            cost: number | null;
            /** @description Null where the card has no such number, or a `*`. */
            speed: number | null;
            /** @description Null where the card has no such number, or a `*`. */
            power: number | null;
            /** @description Null where the card has no such number, or a `*`. */
            health: number | null;
            unique: {
                identity: string;
                version: string;
            } | null;
            /** @description Its keywords, with their prices. */
            abilities: components["schemas"]["TcgImportedAbility"][];
            unenforced: string[];
        };
        /**
         * TcgCardFace
         * @description A card that is shown, but cannot be followed afterwards.
         */
        TcgCardFace: {
            /** @description Its id in the catalogue. */
            card: string;
            name: string;
        };
        /**
         * TcgCardRef
         * @description A card in a game.
         */
        TcgCardRef: {
            /** @description This physical card. Its id changes whenever it enters a hidden place. */
            id: string;
            /** @description Its id in the catalogue. */
            card: string;
            name: string;
        };
        /**
         * TcgContest
         * @description Bidding for a unique unit. Each list is by seat.
         */
        TcgContest: {
            units: string[];
            bids: (number | null)[];
        };
        /**
         * TcgCounters
         * @description Counters on a card that are not damage.
         */
        TcgCounters: {
            name: string;
            /** @example 0 */
            count: number;
        };
        /**
         * TcgDecision
         * @description Who is being asked, and for what.
         */
        TcgDecision: {
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            kind: components["schemas"]["TcgDecisionKind"];
            prompt: components["schemas"]["TcgPromptKind"] | null;
        };
        /**
         * TcgDecisionKind
         * @description What the game waits for.
         *
         *     - `prompt`: An answer to the prompt: `choose`.
         *     - `placement`: A placement in set-up: `play-unit`, `partial-build`, or `pass` to finish.
         *     - `build`: The build step: `build`, `deploy`, `move`, `restack`, `board`, `attach`, `play-card`, `activate` or `pass`.
         *     - `retreat`: The retreat step: `retreat` or `pass`.
         *     - `unit-turn`: A `ready` unit acts: `attack`, `activate`, `hold` or `pass`.
         *     - `open-chance`: Pass or Play between attacks: `play-card`, `activate`, `deploy` by Hidden Cost, or `pass`.
         *     - `attack-chance`: Pass or Play before the attack roll, with the same actions.
         *     - `reroll-chance`: Pass or Play after the roll, for rerolls only.
         *     - `prevention-chance`: Pass or Play against pending damage, for prevention only.
         *     - `rescue-chance`: Pass or Play before a unit is discarded for its damage, for cards that save one only.
         *     - `disrupt-chance`: Pass or Play against the `play` that has just been paid for, for disrupts only.
         *     - `bid`: A contest: `bid`, or `pass` to stand.
         * @enum {string}
         */
        TcgDecisionKind: "prompt" | "placement" | "build" | "retreat" | "unit-turn" | "open-chance" | "attack-chance" | "reroll-chance" | "prevention-chance" | "rescue-chance" | "disrupt-chance" | "bid";
        /**
         * TcgDuration
         * @description How long an effect lasts.
         *
         *     - `attack`: Until the attack ends.
         *     - `step`: Until the step ends.
         *     - `character-step`: Until the Character battle ends.
         *     - `turn`: Until the turn ends.
         *     - `untap`: Until the next turn’s untapping is over.
         *     - `while-tapped`: For as long as its source stays tapped.
         *     - `renewed`: Until its source makes another such effect, or is gone.
         *     - `game`: Until the game ends.
         * @enum {string}
         */
        TcgDuration: "attack" | "step" | "character-step" | "turn" | "untap" | "while-tapped" | "renewed" | "game";
        /**
         * TcgEffect
         * @description An effect that lasts, or is still to come.
         */
        TcgEffect: {
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            source: components["schemas"]["TcgCardRef"];
            chosen: string[];
            /** @description Null for an effect that is still to come. */
            until: components["schemas"]["TcgDuration"] | null;
            /** @description In generated words. “You” is the caller, or for a spectator its `seat`. */
            text: string;
        };
        /**
         * TcgEquipment
         * @description Completed Equipment.
         */
        TcgEquipment: {
            /** @description This physical card. Its id changes whenever it enters a hidden place. */
            id: string;
            /** @description Its id in the catalogue. */
            card: string;
            name: string;
            /** @description The unit that carries it, or null while it waits in the build zone. */
            on: string | null;
            abilities: components["schemas"]["TcgAbility"][];
        };
        /**
         * TcgFaceDownCard
         * @description A card being built. What it is, is null unless you have seen it.
         */
        TcgFaceDownCard: {
            /** @description This physical card. Its id changes whenever it enters a hidden place. */
            id: string;
            /** @example 0 */
            counters: number;
            card: string | null;
            name: string | null;
            /** @description The counters that it needs now, if it is not stacked. */
            cost: number | null;
        };
        /**
         * TcgFormat
         * @description The rules that a deck is built to.
         *
         *     - `constructed`: The rulebook’s: 60 to 300 cards, 12 or more units of each type, no type more than twice another, and at most 4 copies of a card.
         *     - `open`: Any mix of 7 to 200 cards, however many copies, with none from the other side.
         * @enum {string}
         */
        TcgFormat: "constructed" | "open";
        /**
         * TcgGame
         * @description Star Wars Trading Card Game
         */
        TcgGame: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            ruleset: "tcg";
            /** Format: uuid */
            id: string;
            /**
             * @description The number of the latest Move.
             * @example 0
             */
            version: number;
            seats: components["schemas"]["Seat"][];
            options: components["schemas"]["TcgOptions"];
            /** @description Null in a game with no clock. */
            secondsPerMove: number | null;
            /**
             * Format: date-time
             * @description When it was created.
             */
            createdAt: string;
            finishedAt: string | null;
            result: components["schemas"]["Result"] | null;
            fairness: components["schemas"]["Fairness"];
            /** @description A game that still waits this long after its creation is cancelled. */
            secondsToStart: number | null;
            onTimeOut: components["schemas"]["TimeOutRule"];
            /** @description Whether the host may end the game and name its winners. */
            adjudicated: boolean;
            /** @description The creator’s labels. Anyone may use any tag, so check `host` too. */
            tags: string[];
            /** @description The id of the player who created the game. */
            host: string | null;
            status: components["schemas"]["GameStatus"];
            /**
             * @description Counted from 1. Waiting, and the card game’s set-up, are turn 0.
             * @example 0
             */
            turn: number;
            visibility: components["schemas"]["Visibility"];
            /** @description The seat that this view is for, or null for a spectator. */
            you: number | null;
            /** @description The seats that may act. */
            waitingFor: number[];
            deadline: string | null;
            /** @description The actions that the caller may post now. `resign` and offers are never listed. It holds only a sample of the answers to a prompt that takes several options, and of attacks and the like when there are more than 2,500 possible pairs of cards. */
            legalActions: components["schemas"]["TcgAction"][];
            prompt: components["schemas"]["Prompt"] | null;
            offer: components["schemas"]["Offer"] | null;
            /** @description With `?explain=true`: one for each of `legalActions`, in order. */
            explanations?: components["schemas"]["Explanation"][];
            /** @description Null until the game starts. */
            state: components["schemas"]["TcgState"] | null;
        };
        /**
         * TcgGameExport
         * @description Star Wars Trading Card Game
         */
        TcgGameExport: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            ruleset: "tcg";
            /**
             * @description The version of this document’s layout.
             * @example 0
             */
            format: number;
            /** @description The revisions of the rules that the game was played under. */
            revisions: number[];
            /** Format: uuid */
            id: string;
            /**
             * @description The number of the latest Move.
             * @example 0
             */
            version: number;
            seats: components["schemas"]["Seat"][];
            options: components["schemas"]["TcgOptions"];
            /** @description Null in a game with no clock. */
            secondsPerMove: number | null;
            /**
             * Format: date-time
             * @description When it was created.
             */
            createdAt: string;
            finishedAt: string | null;
            result: components["schemas"]["Result"] | null;
            fairness: components["schemas"]["Fairness"];
            /** @description A game that still waits this long after its creation is cancelled. */
            secondsToStart?: number | null;
            onTimeOut?: components["schemas"]["TimeOutRule"];
            /** @description Whether the host may end the game and name its winners. */
            adjudicated?: boolean;
            /** @description The creator’s labels. Anyone may use any tag, so check `host` too. */
            tags?: string[];
            /** @description The id of the player who created the game. */
            host?: string | null;
            rig: components["schemas"]["RigUsed"] | null;
            /** @description Null if the game never started. */
            setup: components["schemas"]["TcgSetup"] | null;
            moves: components["schemas"]["Move"][];
        };
        /**
         * TcgGameSummary
         * @description Star Wars Trading Card Game
         */
        TcgGameSummary: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            ruleset: "tcg";
            /** Format: uuid */
            id: string;
            /**
             * @description The number of the latest Move.
             * @example 0
             */
            version: number;
            seats: components["schemas"]["Seat"][];
            options: components["schemas"]["TcgOptions"];
            /** @description Null in a game with no clock. */
            secondsPerMove: number | null;
            /**
             * Format: date-time
             * @description When it was created.
             */
            createdAt: string;
            finishedAt: string | null;
            result: components["schemas"]["Result"] | null;
            fairness: components["schemas"]["Fairness"];
            /** @description A game that still waits this long after its creation is cancelled. */
            secondsToStart: number | null;
            onTimeOut: components["schemas"]["TimeOutRule"];
            /** @description Whether the host may end the game and name its winners. */
            adjudicated: boolean;
            /** @description The creator’s labels. Anyone may use any tag, so check `host` too. */
            tags: string[];
            /** @description The id of the player who created the game. */
            host: string | null;
            status: components["schemas"]["GameStatus"];
            /**
             * @description Counted from 1. Waiting, and the card game’s set-up, are turn 0.
             * @example 0
             */
            turn: number;
            visibility: components["schemas"]["Visibility"];
            /** @description The seat that this view is for, or null for a spectator. */
            you: number | null;
            /** @description The seats that may act. */
            waitingFor: number[];
            deadline: string | null;
            /** @description The actions that the caller may post now. `resign` and offers are never listed. It holds only a sample of the answers to a prompt that takes several options, and of attacks and the like when there are more than 2,500 possible pairs of cards. */
            legalActions: components["schemas"]["TcgAction"][];
            prompt: components["schemas"]["Prompt"] | null;
            offer: components["schemas"]["Offer"] | null;
        };
        /**
         * TcgHandCard
         * @description A card in your hand, with its printed numbers.
         */
        TcgHandCard: {
            /** @description This physical card. Its id changes whenever it enters a hidden place. */
            id: string;
            /** @description Its id in the catalogue. */
            card: string;
            name: string;
            /** @enum {string} */
            type: "space" | "ground" | "character" | "battle" | "mission" | "location" | "equipment" | "dual-arena" | "unknown";
            cost: number | null;
            speed: number | null;
            power: number | null;
            health: number | null;
        };
        /**
         * TcgImportedAbility
         * @description An ability of an imported card.
         */
        TcgImportedAbility: components["schemas"]["TcgKeywordAbility"] | components["schemas"]["TcgActivatedKeywordAbility"];
        /**
         * TcgKeyword
         * @description A static keyword, with all its copies made into one value.
         */
        TcgKeyword: {
            /** @enum {string} */
            keyword: "accuracy" | "armor" | "bombard" | "critical-hit" | "hidden-cost" | "ion-cannon" | "lucky" | "overkill" | "shields" | "stun";
            /** @description 1 for a keyword that takes no number. */
            value: number;
        };
        /**
         * TcgKeywordAbility
         * @description A keyword that is always in force.
         */
        TcgKeywordAbility: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "keyword";
            /** @enum {string} */
            keyword: "accuracy" | "armor" | "bombard" | "critical-hit" | "hidden-cost" | "ion-cannon" | "lucky" | "overkill" | "shields" | "stun";
            value: number;
        };
        /**
         * TcgLevel
         * @description How much of the rulebook is in use.
         *
         *     - `beginner`: A fixed line-up fights on speed, power and health alone.
         *     - `intermediate`: Players set up their own units, and use Force and abilities. Nothing is built.
         *     - `complete`: The whole game, with building, Battle cards and Missions.
         * @enum {string}
         */
        TcgLevel: "beginner" | "intermediate" | "complete";
        /**
         * TcgLocation
         * @description A Location in an arena.
         */
        TcgLocation: {
            /** @description This physical card. Its id changes whenever it enters a hidden place. */
            id: string;
            /** @description Its id in the catalogue. */
            card: string;
            name: string;
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            arena: components["schemas"]["TcgArena"];
            abilities: components["schemas"]["TcgAbility"][];
            counters?: components["schemas"]["TcgCounters"][];
        };
        /**
         * TcgMinimalGame
         * @description Star Wars Trading Card Game
         */
        TcgMinimalGame: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            ruleset: "tcg";
            /** Format: uuid */
            id: string;
            /**
             * @description The number of the latest Move.
             * @example 0
             */
            version: number;
            /** @description Null in a game with no clock. */
            secondsPerMove: number | null;
            /**
             * Format: date-time
             * @description When it was created.
             */
            createdAt: string;
            finishedAt: string | null;
            result: components["schemas"]["Result"] | null;
            fairness: components["schemas"]["Fairness"];
            /** @description A game that still waits this long after its creation is cancelled. */
            secondsToStart: number | null;
            onTimeOut: components["schemas"]["TimeOutRule"];
            /** @description Whether the host may end the game and name its winners. */
            adjudicated: boolean;
            /** @description The creator’s labels. Anyone may use any tag, so check `host` too. */
            tags: string[];
            /** @description The id of the player who created the game. */
            host: string | null;
            status: components["schemas"]["GameStatus"];
            /**
             * @description Counted from 1. Waiting, and the card game’s set-up, are turn 0.
             * @example 0
             */
            turn: number;
            visibility: components["schemas"]["Visibility"];
            /** @description The seat that this view is for, or null for a spectator. */
            you: number | null;
            /** @description The seats that may act. */
            waitingFor: number[];
            deadline: string | null;
            /** @description The actions that the caller may post now. `resign` and offers are never listed. It holds only a sample of the answers to a prompt that takes several options, and of attacks and the like when there are more than 2,500 possible pairs of cards. */
            legalActions: components["schemas"]["TcgAction"][];
            prompt: components["schemas"]["Prompt"] | null;
            offer: components["schemas"]["Offer"] | null;
            /** @description With `?explain=true`: one for each of `legalActions`, in order. */
            explanations?: components["schemas"]["Explanation"][];
        };
        /**
         * TcgNewGame
         * @description Star Wars Trading Card Game
         */
        TcgNewGame: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            ruleset: "tcg";
            seats: components["schemas"]["TcgSeatRequest"][];
            options?: components["schemas"]["TcgOptionsRequest"];
            visibility?: components["schemas"]["Visibility"];
            /** @description The time that a person has for each decision. See `onTimeOut`. */
            secondsPerMove?: number;
            onTimeOut?: components["schemas"]["TimeOutRule"];
            /** @description A game that still waits this long after its creation is cancelled. */
            secondsToStart?: number;
            /** @description Lets a host who holds no seat end the game and name its winners. */
            adjudicated?: boolean;
            /** @description Labels to find the game by, such as a league and its round. */
            tags?: string[];
            rig?: components["schemas"]["Rig"];
        };
        /**
         * TcgOptions
         * @description The terms of a card game, as the whole table sees them.
         */
        TcgOptions: {
            level: components["schemas"]["TcgLevel"];
            format: components["schemas"]["TcgFormat"];
            /** @description Its pool of built-in sets. A game made by release 1.0.0 lacks this, and has `aotc`. */
            sets?: components["schemas"]["TcgSetId"][];
            /** @description The ids of imported card sets whose cards may be in a deck, from `POST /v1/card-sets`. */
            cardSets: string[];
            /** @description Whether a deck may hold cards that the rules do not run in full. */
            allowUnenforced: boolean;
        };
        /**
         * TcgOptionsRequest
         * @description By default the game is `complete` and `constructed`, with built-in cards only. Left out, `sets` is `aotc` if that set and `cardSets` have every card of the decks named, and otherwise every set.
         */
        TcgOptionsRequest: {
            level?: components["schemas"]["TcgLevel"];
            format?: components["schemas"]["TcgFormat"];
            /** @description The built-in sets that decks may draw on. */
            sets?: components["schemas"]["TcgSetId"][];
            /** @description The ids of imported card sets whose cards may be in a deck, from `POST /v1/card-sets`. */
            cardSets?: string[];
            /** @description Whether a deck may hold cards that the rules do not run in full. */
            allowUnenforced?: boolean;
        };
        /**
         * TcgPendingDamage
         * @description Damage whose counters are not placed yet.
         */
        TcgPendingDamage: {
            source: components["schemas"]["TcgCardRef"];
            /** @description A unit. */
            unit: string;
            /**
             * @description What is left of it.
             * @example 0
             */
            amount: number;
            /** @example 0 */
            prevented: number;
            /** @description This is the damage that can be prevented now. */
            open: boolean;
        };
        /**
         * TcgPhase
         * @description The part of the game or turn.
         *
         *     - `setup`: Before the first turn.
         *     - `ready`: Untapping, Force and the build roll.
         *     - `command`: Building and retreating.
         *     - `battle`: The battles in the three arenas.
         * @enum {string}
         */
        TcgPhase: "setup" | "ready" | "command" | "battle";
        /**
         * TcgPieces
         * @description The beginner line-up. The other levels use decks, which have a route of their own.
         */
        TcgPieces: {
            /** @description Dark’s units, then Light’s. */
            lineUp: components["schemas"]["TcgCardFace"][][];
        };
        /**
         * TcgPile
         * @description A place for cards that are not face up in play.
         *
         *     - `deck`: The deck, which is searched.
         *     - `deck-top`: The top of the deck.
         *     - `deck-bottom`: The bottom of the deck.
         *     - `hand`: The hand.
         *     - `discard`: The discard pile.
         *     - `aside`: Set aside, while a play decides where they go.
         *     - `kept`: Under a card in play, and no part of its stack.
         *     - `removed`: Removed from the game.
         *     - `building`: Face down in the build zone.
         *     - `play`: In play.
         * @enum {string}
         */
        TcgPile: "deck" | "deck-top" | "deck-bottom" | "hand" | "discard" | "aside" | "kept" | "removed" | "building" | "play";
        /**
         * TcgPilot
         * @description A Character aboard a unit. It is no unit while it is there.
         */
        TcgPilot: {
            /** @description This physical card. Its id changes whenever it enters a hidden place. */
            id: string;
            /** @description Its id in the catalogue. */
            card: string;
            name: string;
            tapped: boolean;
            /** @example 0 */
            damage: number;
            under: components["schemas"]["TcgCardRef"][];
        };
        /**
         * TcgPlay
         * @description A card or ability that is resolving.
         */
        TcgPlay: {
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            /** @description This physical card. Its id changes whenever it enters a hidden place. */
            id: string;
            /** @description Its id in the catalogue. */
            card: string;
            name: string;
            origin: components["schemas"]["TcgPlayOrigin"];
            /**
             * @description Which of the card’s abilities.
             * @example 0
             */
            ability: number;
            /** @description The cards picked for it so far. */
            chosen: string[];
            /** @description The arena picked for it. */
            arena: components["schemas"]["TcgArena"] | null;
            /** @description What it has still to do, in generated words. “You” is the caller, or for a spectator its `seat`. */
            text: string;
        };
        /**
         * TcgPlayOrigin
         * @description What set a play going.
         *
         *     - `card`: A Battle card or Mission, which is discarded afterwards.
         *     - `activated`: A player activated a unit’s ability.
         *     - `triggered`: A unit’s ability triggered.
         *     - `parting`: A unit’s ability triggered as the unit was discarded.
         *     - `delayed`: An earlier play left it for now.
         *     - `replacement`: It happens in place of a discard, or ahead of damage.
         * @enum {string}
         */
        TcgPlayOrigin: "card" | "activated" | "triggered" | "parting" | "delayed" | "replacement";
        /**
         * TcgPromptKind
         * @description What a prompt asks, and what the ids of its options are.
         *
         *     - `mulligan`: Which cards to exchange. Ids of cards in your hand.
         *     - `choose-units`: Which units the play in progress affects. Unit ids.
         *     - `choose-arena`: Which arena it affects, or a dual-arena unit enters. `space`, `ground` or `character`.
         *     - `choose-type`: Which type of unit to look for in your deck. `space`, `ground` or `character`.
         *     - `name-type`: Which type of card you name. `space`, `mission` and so on.
         *     - `name-card`: Which card you name, whatever its version. The catalogue id of one card of that name.
         *     - `choose-mode`: Which of its alternatives happens. `mode-0`, `mode-1` and so on.
         *     - `choose-number`: Which number it uses. `0`, `1` and so on.
         *     - `secret-bid`: How much Force you bid. The opponent sees it only after bidding too. `0`, `1` and so on.
         *     - `choose-face-down`: Which card being built it affects. Card ids.
         *     - `copy-play`: Which Battle card it copies. Catalogue ids, with `:enhanced` to pay the Enhance cost too.
         *     - `choose-cards`: Which cards it moves or shows. Card ids.
         *     - `order-cards`: The order in which cards go back on a deck. All of their ids, topmost first.
         *     - `confirm`: Whether its optional part happens. `yes` or `no`.
         *     - `pay-force`: Whether you pay the Force that it asks. `pay` or `decline`.
         *     - `pay-cost`: Which of its costs you pay. `cost-0`, `cost-1` and so on, or `decline`.
         *     - `upkeep`: Which Upkeep cost you pay. `cost-0`, `cost-1` and so on.
         *     - `replace`: Whether its effect happens instead. `yes` or `no`.
         *     - `untap`: Which of the units that may stay tapped you untap. Unit ids.
         *     - `discard`: Which cards you discard. Ids of cards in your hand.
         *     - `discard-opponent-card`: Which card your opponent discards. Ids of cards in their hand.
         *     - `search`: Which cards you take from your deck. Catalogue ids, with `:2` for a second copy.
         *     - `recover`: Which cards you take back. Ids of cards in your discard pile.
         *     - `reroll`: Which attack dice are rolled again. `die-0`, `die-1` and so on.
         *     - `deflect`: Which unit, if any, is dealt the damage just prevented. Unit ids.
         *     - `overkill-target`: Which unit, if any, takes spare hits. Unit ids.
         *     - `overkill-hits`: How many spare hits it takes. `1`, `2` and so on.
         *     - `divide-hits`: How many of the attack’s hits go to the second unit. `0`, `1` and so on.
         *     - `trigger-order`: Which of your triggered abilities resolves next. Its card’s id, with `:2` for that card’s second, or `draw` for the card of your build step.
         *     - `contest-order`: Which contest is held next. The id of your unit in it.
         *     - `next-unit`: Which of your equally fast units acts next, when one is commandeered. Unit ids.
         *     - `commandeer`: Which unit, if any, your opponent’s commandeered or tamed unit attacks. Unit ids.
         * @enum {string}
         */
        TcgPromptKind: "mulligan" | "choose-units" | "choose-arena" | "choose-type" | "name-type" | "name-card" | "choose-mode" | "choose-number" | "secret-bid" | "choose-face-down" | "copy-play" | "choose-cards" | "order-cards" | "confirm" | "pay-force" | "pay-cost" | "upkeep" | "replace" | "untap" | "discard" | "discard-opponent-card" | "search" | "recover" | "reroll" | "deflect" | "overkill-target" | "overkill-hits" | "divide-hits" | "trigger-order" | "contest-order" | "next-unit" | "commandeer";
        /**
         * TcgRuleset
         * @description Star Wars Trading Card Game
         */
        TcgRuleset: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            id: "tcg";
            title: string;
            summary: string;
            /**
             * @description Rises whenever the rules change.
             * @example 0
             */
            revision: number;
            seats: components["schemas"]["SeatRange"];
            bots: string[];
            /** @description The JSON Schema of `options` in a creation. */
            options: {
                [key: string]: unknown;
            };
            defaultOptions: components["schemas"]["TcgOptions"];
            pieces: components["schemas"]["TcgPieces"];
        };
        /**
         * TcgSeatRequest
         * @description A person (`name`), a bot (`bot`), a seat for any guest (`open: true`) or one that is reserved (`player`).
         */
        TcgSeatRequest: {
            /**
             * @description The name that everyone sees. It needs a visible character, and may hold no line separator or bidi override.
             * @example Rey
             */
            name?: string;
            bot?: components["schemas"]["BotName"];
            open?: boolean;
            /** @description The id of the only player who may take the seat. They cannot change what else you set for it. */
            player?: string;
            deck?: components["schemas"]["DeckChoice"];
            /** @description The card game: skip this seat whenever it has no play. That tells the opponent about its hand. */
            autoPass?: boolean;
        };
        /**
         * TcgSetEdition
         * @description A built-in set, as one release defined its cards.
         */
        TcgSetEdition: {
            set: string;
            /** @description It rises when a card is corrected. A game keeps its own. */
            edition: number;
        };
        /**
         * TcgSetId
         * @description A built-in set.
         * @enum {string}
         */
        TcgSetId: "aotc" | "sr" | "anh" | "boy" | "jg" | "esb" | "ras" | "pm" | "rotj" | "rots";
        /**
         * TcgSetup
         * @description All that a card game starts from.
         */
        TcgSetup: {
            level: components["schemas"]["TcgLevel"];
            /** @description Dark, then Light. */
            sides: components["schemas"]["TcgSetupSide"][];
            /** @description Left out, it is the first edition of `aotc`. */
            pool?: components["schemas"]["TcgSetEdition"][];
            /** @description The cards in the decks that are not built in. */
            imported: components["schemas"]["TcgCardDefinition"][];
        };
        /**
         * TcgSetupSide
         * @description What one player brought.
         */
        TcgSetupSide: {
            /** @description Card ids, in the order listed. Beginners use no deck. */
            deck: string[];
            autoPass: boolean;
        };
        /**
         * TcgSide
         * @description One player’s half of the table.
         */
        TcgSide: {
            /** @enum {string} */
            side: "dark" | "light";
            /** @example 0 */
            force: number;
            /** @example 0 */
            buildPoints: number;
            /**
             * @description The build cost placed in set-up.
             * @example 0
             */
            setupTotal: number;
            setupFinished: boolean;
            /** @example 0 */
            deckCount: number;
            /** @example 0 */
            handCount: number;
            /** @description Null for everyone but its owner, unless an effect lays it open. */
            hand: components["schemas"]["TcgHandCard"][] | null;
            /** @description Oldest first. */
            discard: components["schemas"]["TcgCardRef"][];
            /** @description This player’s cards that an effect has set aside, or put under another. */
            aside: components["schemas"]["TcgAsideCard"][];
            /** @description Removed from the game. */
            removed: components["schemas"]["TcgCardRef"][];
            building: components["schemas"]["TcgFaceDownCard"][];
            /** @description Those that this player controls, in an arena or the build zone. */
            units: components["schemas"]["TcgUnit"][];
            equipment: components["schemas"]["TcgEquipment"][];
            /** @description The arenas where only this player has units. */
            controls: components["schemas"]["TcgArena"][];
            /** @description Null for everyone but this player. */
            autoPass: boolean | null;
            /** @description Null unless a pass of this player’s still stands. */
            passesUntil: components["schemas"]["TcgUntil"] | null;
        };
        /**
         * TcgStackPlace
         * @description Where a card joins a stack.
         * @enum {string}
         */
        TcgStackPlace: "top" | "under";
        /**
         * TcgStacking
         * @description Adds the card to your unit of the same unique name.
         */
        TcgStacking: {
            /** @description That unit. */
            on: string;
            place: components["schemas"]["TcgStackPlace"];
        };
        /**
         * TcgState
         * @description The table, as the caller may see it.
         */
        TcgState: {
            phase: components["schemas"]["TcgPhase"];
            step: components["schemas"]["TcgStep"];
            /** @description Null once the game is over. */
            decision: components["schemas"]["TcgDecision"] | null;
            /** @description The fastest untapped units, while one of them is to act. */
            ready: string[];
            attack: components["schemas"]["TcgAttack"] | null;
            pendingDamage: components["schemas"]["TcgPendingDamage"][];
            /** @description The innermost play in progress. */
            play: components["schemas"]["TcgPlay"] | null;
            contest: components["schemas"]["TcgContest"] | null;
            effects: components["schemas"]["TcgEffect"][];
            locations: components["schemas"]["TcgLocation"][];
            /** @description Dark, then Light. */
            sides: components["schemas"]["TcgSide"][];
        };
        /**
         * TcgStep
         * @description The step within the phase.
         *
         *     - `mulligan`: Each player may exchange cards that are not units.
         *     - `placement`: The players place units, up to a total cost of 30.
         *     - `ready`: The whole ready phase.
         *     - `dark-build`: Dark draws and builds.
         *     - `light-build`: Light draws and builds.
         *     - `dark-retreat`: Dark may retreat units.
         *     - `light-retreat`: Light may retreat units.
         *     - `battle-start`: Contests, start-of-phase abilities and an open chance to play.
         *     - `space`: The Space battle.
         *     - `ground`: The Ground battle.
         *     - `character`: The Character battle.
         *     - `battle-end`: End-of-phase abilities and the check for victory.
         * @enum {string}
         */
        TcgStep: "mulligan" | "placement" | "ready" | "dark-build" | "light-build" | "dark-retreat" | "light-retreat" | "battle-start" | "space" | "ground" | "character" | "battle-end";
        /**
         * TcgUnit
         * @description A face-up unit, with the numbers now in force. A stack is its top card.
         */
        TcgUnit: {
            /** @description This physical card. Its id changes whenever it enters a hidden place. */
            id: string;
            /** @description Its id in the catalogue. */
            card: string;
            name: string;
            zone: components["schemas"]["TcgZone"];
            arena: components["schemas"]["TcgArena"];
            tapped: boolean;
            /** @example 0 */
            damage: number;
            /** @description Its total build cost. */
            cost: number;
            speed: number;
            power: number;
            health: number;
            keywords: components["schemas"]["TcgKeyword"][];
            statuses: components["schemas"]["TcgUnitStatus"][];
            abilities: components["schemas"]["TcgAbility"][];
            under: components["schemas"]["TcgCardRef"][];
            pilots: components["schemas"]["TcgPilot"][];
            /**
             * @description The Force that its opponent must pay to attack it, if any.
             * @example 0
             */
            attackCost?: number;
            counters?: components["schemas"]["TcgCounters"][];
            /**
             * @description Its owner, given only while the other player controls it.
             * @example 0
             */
            owner?: number;
        };
        /**
         * TcgUnitStatus
         * @description Something that an effect does to a unit, besides its numbers.
         *
         *     - `invulnerable`: All damage to it is prevented.
         *     - `unattackable`: It cannot be attacked.
         *     - `pinned`: It cannot retreat in a retreat step.
         *     - `commandeered`: Its opponent may aim its next attack at its own side.
         *     - `unpreventable`: The damage that it deals cannot be prevented.
         *     - `cannot-attack`: It cannot attack.
         *     - `may-stay-tapped`: Its controller may leave it tapped when a turn begins.
         *     - `stays-tapped`: It does not untap when a turn begins.
         *     - `holds-no-arena`: It does not count toward controlling its arena.
         *     - `cannot-untap`: Nothing untaps it.
         *     - `cannot-retreat`: It cannot retreat, except on losing a contest.
         *     - `wins-ties`: It acts ahead of opposing units of the same speed.
         *     - `attacks-weakest`: Of the units that it can attack, it may attack only one with the lowest power.
         *     - `tamed`: Its opponent decides whether it attacks, and which unit in its arena.
         *     - `secret-dice`: Its opponent must prevent the damage of its attack before the dice are rolled.
         *     - `unpreventable-attack`: The damage of its attacks cannot be prevented.
         *     - `unevadable`: Evade cannot prevent the damage that it deals.
         *     - `extra-use`: One of its activated abilities may be used once more than usual.
         *     - `no-upkeep`: Its Upkeep is not paid.
         *     - `no-bounty`: Discarding it earns no Bounty.
         *     - `no-stack-limit`: Its stack may hold more than four cards.
         * @enum {string}
         */
        TcgUnitStatus: "invulnerable" | "unattackable" | "pinned" | "commandeered" | "unpreventable" | "cannot-attack" | "may-stay-tapped" | "stays-tapped" | "holds-no-arena" | "cannot-untap" | "cannot-retreat" | "wins-ties" | "attacks-weakest" | "tamed" | "secret-dice" | "unpreventable-attack" | "unevadable" | "extra-use" | "no-upkeep" | "no-bounty" | "no-stack-limit";
        /**
         * TcgUntil
         * @description How long a pass stands.
         *
         *     - `turn-end`: Your later chances to play in this turn pass too, until the opponent plays something, or a unit of yours is attacked or faces damage.
         * @enum {string}
         */
        TcgUntil: "turn-end";
        /**
         * TcgZone
         * @description An arena, or the build zone.
         * @enum {string}
         */
        TcgZone: "space" | "ground" | "character" | "build";
        /**
         * Tile
         * @description One place on the table.
         */
        Tile: components["schemas"]["FaceDownTile"] | components["schemas"]["FaceUpTile"] | components["schemas"]["TakenTile"];
        /**
         * TileFlippedEvent
         * @description A tile is turned over for all to see.
         */
        TileFlippedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tile-flipped";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            /**
             * @description A tile’s place, counted from 0 along each row in turn.
             * @example 0
             */
            position: number;
            face: components["schemas"]["Face"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * TileTurnedBackEvent
         * @description A player left the game between two flips, so the first tile goes face down.
         */
        TileTurnedBackEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tile-turned-back";
            /**
             * @description A tile’s place, counted from 0 along each row in turn.
             * @example 0
             */
            position: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * TilesLaidEvent
         * @description The tiles are shuffled and laid face down.
         */
        TilesLaidEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tiles-laid";
            /** @example 0 */
            tiles: number;
            /**
             * @description The seat that starts.
             * @example 0
             */
            seat: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * TimeOutAction
         * @description The seat’s clock ran out.
         */
        TimeOutAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "time-out";
        };
        /**
         * TimeOutPassedEvent
         * @description A player’s clock runs out, and the referee passes for them.
         */
        TimeOutPassedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "time-out-passed";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            /**
             * @description The third forfeits instead.
             * @example 0
             */
            inARow: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * TimeOutRule
         * @description What running out of `secondsPerMove` does.
         *
         *     - `forfeit`: The seat is out. This is the default.
         *     - `pass`: The referee passes for the seat where `pass` is legal. Anywhere else, or the third time in a row, it is out.
         * @enum {string}
         */
        TimeOutRule: "forfeit" | "pass";
        /**
         * TurnEndedEvent
         * @description A turn ends, and temporary effects lapse.
         */
        TurnEndedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn-ended";
            /** @example 0 */
            turn: number;
            /** @description The arenas that each seat controls. */
            control: components["schemas"]["TcgArena"][][];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * TurnPassedEvent
         * @description The next turn begins.
         */
        TurnPassedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn-passed";
            /**
             * @description The seat whose turn it now is.
             * @example 0
             */
            seat: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * TurnStartedEvent
         * @description A turn begins, and every unit untaps that no effect holds.
         */
        TurnStartedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn-started";
            /** @example 0 */
            turn: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * UnitDeployedEvent
         * @description A unit is turned face up.
         */
        UnitDeployedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unit-deployed";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            unit: components["schemas"]["TcgCardRef"];
            zone: components["schemas"]["TcgZone"];
            /**
             * @description The Force paid.
             * @example 0
             */
            forcePaid: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * UnitDiscardedEvent
         * @description A unit leaves play, with any cards under it.
         */
        UnitDiscardedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unit-discarded";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            unit: components["schemas"]["TcgCardRef"];
            from: components["schemas"]["TcgZone"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * UnitMovedEvent
         * @description A unit goes to an arena, as a rule from the build zone.
         */
        UnitMovedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unit-moved";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            unit: components["schemas"]["TcgCardRef"];
            to: components["schemas"]["TcgArena"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * UnitPartlyBuiltEvent
         * @description A unit is shown and laid face down in set-up.
         */
        UnitPartlyBuiltEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unit-partly-built";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            unit: components["schemas"]["TcgCardRef"];
            /** @example 0 */
            counters: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * UnitPlacedEvent
         * @description A unit is placed in set-up.
         */
        UnitPlacedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unit-placed";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            unit: components["schemas"]["TcgCardRef"];
            zone: components["schemas"]["TcgZone"];
            /**
             * @description The player’s total.
             * @example 0
             */
            total: number;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * UnitRetreatedEvent
         * @description A unit goes to the build zone.
         */
        UnitRetreatedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unit-retreated";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            unit: components["schemas"]["TcgCardRef"];
            from: components["schemas"]["TcgArena"];
            tapped: boolean;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * UnitTappedEvent
         * @description A unit taps, other than to attack or retreat.
         */
        UnitTappedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unit-tapped";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            unit: components["schemas"]["TcgCardRef"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * UnitUntappedEvent
         * @description An effect or a choice untaps a unit.
         */
        UnitUntappedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unit-untapped";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            unit: components["schemas"]["TcgCardRef"];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * UnitsChosenEvent
         * @description A player picks the units that a play affects.
         */
        UnitsChosenEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "units-chosen";
            /**
             * @description A seat, counted from 0.
             * @example 0
             */
            seat: number;
            units: components["schemas"]["TcgCardRef"][];
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * UnitsModifiedEvent
         * @description Units are changed for a time.
         */
        UnitsModifiedEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "units-modified";
            source: components["schemas"]["TcgCardRef"];
            units: components["schemas"]["TcgCardRef"][];
            until: components["schemas"]["TcgDuration"];
            speed: number;
            power: number;
            health: number;
            keywords: components["schemas"]["TcgKeyword"][];
            /** @description What it does, in generated words. */
            wording: string;
            /** @description For people. Its wording may change, so programs read the other fields. */
            text: string;
        };
        /**
         * UnitsOfCost
         * @description The units of one build cost.
         */
        UnitsOfCost: {
            cost: number;
            count: number;
        };
        /**
         * Visibility
         * @description A `private` game is shown and listed only to its own tokens and players.
         * @enum {string}
         */
        Visibility: "public" | "private";
        /**
         * WonPair
         * @description A pair in a pile.
         */
        WonPair: {
            /**
             * @description A pair’s number: its place in the list of pairs, counted from 0.
             * @example 0
             */
            pair: number;
            /**
             * @description What the tiles show.
             * @example Rey
             */
            name: string;
            faction: components["schemas"]["Faction"];
            /** @description The battle value of the pair as a whole. */
            value: number;
            /** @description A spent pair has fought, and never fights again. */
            spent: boolean;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    listGames: {
        parameters: {
            query?: {
                ruleset?: "battle-matching" | "tcg";
                status?: "waiting" | "active" | "finished";
                /** @description A seat’s name, exactly. */
                player?: string;
                /** @description List by finishing time, oldest first. */
                finishedAfter?: string;
                /** @description 50 if left out. A page of very large games ends sooner. */
                limit?: number;
                /** @description `next` from the page before. Keep the filters the same. */
                cursor?: string;
                /** @description One of the game’s `tags`, exactly. */
                tag?: string;
                /** @description The id of the player who created the game. */
                host?: string;
                /** @description The id of a player who has a seat in the game, taken or reserved. */
                playerId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The games, as a spectator sees them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameList"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description A retry with the same key gets the same tokens, so it is a secret: 22 to 255 random characters. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        /** @description A game to create. */
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewGame"];
            };
        };
        responses: {
            /** @description The game, as its host sees it. */
            201: {
                headers: {
                    Location?: string;
                    /** @description The game’s version, in quotes. */
                    ETag?: string;
                    /** @description `true` when this is an earlier success, given again. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CreatedGame"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Payload Too Large
             *
             *     - `too-large`: A body may be 256 KiB, and a set file 4 MiB.
             */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unsupported Media Type
             *
             *     - `unsupported-media-type`: The route does not read that `Content-Type`.
             */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unprocessable Entity
             *
             *     - `invalid-deck`: The deck cannot be played or stored. `errors` lists every problem.
             *     - `idempotency-key-reused`: That `Idempotency-Key` was used for another request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGame: {
        parameters: {
            query?: {
                /** @description Show the game as it was at this version, with no `legalActions`. */
                at?: number;
                /** @description Wait for a version later than this. */
                after?: number;
                /** @description The most seconds to wait: 30 if left out. */
                wait?: number;
                /** @description Adds `explanations`: a label and a price for each legal action. */
                explain?: boolean;
                /** @description With `hostToken`: the seat to see and act as. */
                seat?: number;
                /** @description A private game’s `watchToken`, for a client that cannot set headers. */
                watch?: string;
                /** @description A private game’s `inviteCode`, which shows it while it waits. */
                invite?: string;
            };
            header?: {
                /** @description A version, in quotes. */
                "If-None-Match"?: string;
                /** @description `return=minimal` leaves `state`, `options` and `seats` out of the game. */
                Prefer?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game, as the caller may see it. */
            200: {
                headers: {
                    /** @description The game’s version, in quotes. */
                    ETag?: string;
                    /** @description `return=minimal` when the reply is the minimal one. */
                    "Preference-Applied"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"] | components["schemas"]["MinimalGame"];
                };
            };
            /** @description The game is still at that version, and no clock runs. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Forbidden
             *
             *     - `forbidden`: The token is good, but does not hold that seat or that right.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Act only at this version, in quotes, as in `"7"`. */
                "If-Match"?: string;
                /** @description Any text of up to 255 characters. A retry with the same key gets the first success again. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game is cancelled. */
            204: {
                headers: {
                    /** @description `true` when this is an earlier success, given again. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Forbidden
             *
             *     - `forbidden`: The token is good, but does not hold that seat or that right.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Conflict
             *
             *     - `game-started`: The game has started, so it cannot be cancelled.
             *     - `game-over`: The game has finished.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Precondition Failed
             *
             *     - `stale-version`: The game is not at the version in `If-Match`. Read it, and decide again.
             */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Payload Too Large
             *
             *     - `too-large`: A body may be 256 KiB, and a set file 4 MiB.
             */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unsupported Media Type
             *
             *     - `unsupported-media-type`: The route does not read that `Content-Type`.
             */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unprocessable Entity
             *
             *     - `idempotency-key-reused`: That `Idempotency-Key` was used for another request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    joinGame: {
        parameters: {
            query?: {
                /** @description The same as `inviteCode` in the body. */
                invite?: string;
            };
            header?: {
                /** @description A retry with the same key gets the same tokens, so it is a secret: 22 to 255 random characters. */
                "Idempotency-Key"?: string;
                /** @description Act only at this version, in quotes, as in `"7"`. */
                "If-Match"?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        /** @description Who takes a seat, and with what. `name` is required, unless you send a player’s token. */
        requestBody: {
            content: {
                "application/json": components["schemas"]["JoinRequest"];
            };
        };
        responses: {
            /** @description The game, as that seat sees it. */
            201: {
                headers: {
                    /** @description The game’s version, in quotes. */
                    ETag?: string;
                    /** @description `true` when this is an earlier success, given again. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JoinedGame"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Forbidden
             *
             *     - `forbidden`: The token is good, but does not hold that seat or that right.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Conflict
             *
             *     - `no-open-seat`: No seat is left for this caller: each is taken or reserved for someone else.
             *     - `game-over`: The game has finished.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Precondition Failed
             *
             *     - `stale-version`: The game is not at the version in `If-Match`. Read it, and decide again.
             */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Payload Too Large
             *
             *     - `too-large`: A body may be 256 KiB, and a set file 4 MiB.
             */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unsupported Media Type
             *
             *     - `unsupported-media-type`: The route does not read that `Content-Type`.
             */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unprocessable Entity
             *
             *     - `invalid-deck`: The deck cannot be played or stored. `errors` lists every problem.
             *     - `idempotency-key-reused`: That `Idempotency-Key` was used for another request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRematch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The new game, as a spectator sees it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rematch"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Forbidden
             *
             *     - `forbidden`: The token is good, but does not hold that seat or that right.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    joinRematch: {
        parameters: {
            query?: {
                /** @description With `hostToken`: the seat to see and act as. */
                seat?: number;
            };
            header?: {
                /** @description Any text of up to 255 characters. A retry with the same key gets the first success again. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The new game, as that seat sees it. */
            200: {
                headers: {
                    /** @description The game’s version, in quotes. */
                    ETag?: string;
                    /** @description `true` when this is an earlier success, given again. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JoinedGame"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Forbidden
             *
             *     - `forbidden`: The token is good, but does not hold that seat or that right.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Conflict
             *
             *     - `game-not-over`: Only a finished game has an export, a report and a rematch. A fork of a game that is still in play may give its export, report and forks to its host alone.
             *     - `game-not-started`: The game has a seat that nobody has taken, or it ended before it could start.
             *     - `game-over`: The game has finished.
             *     - `no-open-seat`: No seat is left for this caller: each is taken or reserved for someone else.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Payload Too Large
             *
             *     - `too-large`: A body may be 256 KiB, and a set file 4 MiB.
             */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unsupported Media Type
             *
             *     - `unsupported-media-type`: The route does not read that `Content-Type`.
             */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unprocessable Entity
             *
             *     - `idempotency-key-reused`: That `Idempotency-Key` was used for another request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    forkGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description A retry with the same key gets the same tokens, so it is a secret: 22 to 255 random characters. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        /** @description The version to play on from, and who plays. */
        requestBody: {
            content: {
                "application/json": components["schemas"]["ForkRequest"];
            };
        };
        responses: {
            /** @description The fork, as its host sees it. */
            201: {
                headers: {
                    Location?: string;
                    /** @description The game’s version, in quotes. */
                    ETag?: string;
                    /** @description `true` when this is an earlier success, given again. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CreatedGame"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Forbidden
             *
             *     - `forbidden`: The token is good, but does not hold that seat or that right.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Conflict
             *
             *     - `game-not-over`: Only a finished game has an export, a report and a rematch. A fork of a game that is still in play may give its export, report and forks to its host alone.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Payload Too Large
             *
             *     - `too-large`: A body may be 256 KiB, and a set file 4 MiB.
             */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unsupported Media Type
             *
             *     - `unsupported-media-type`: The route does not read that `Content-Type`.
             */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unprocessable Entity
             *
             *     - `idempotency-key-reused`: That `Idempotency-Key` was used for another request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    adjudicateGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Act only at this version, in quotes, as in `"7"`. */
                "If-Match"?: string;
                /** @description Any text of up to 255 characters. A retry with the same key gets the first success again. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        /** @description The result that the host decides. */
        requestBody: {
            content: {
                "application/json": components["schemas"]["Adjudication"];
            };
        };
        responses: {
            /** @description The game has finished with reason `adjudicated`. */
            200: {
                headers: {
                    /** @description The game’s version, in quotes. */
                    ETag?: string;
                    /** @description `true` when this is an earlier success, given again. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MoveAndGame"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Forbidden
             *
             *     - `forbidden`: The token is good, but does not hold that seat or that right.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Conflict
             *
             *     - `game-over`: The game has finished.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Precondition Failed
             *
             *     - `stale-version`: The game is not at the version in `If-Match`. Read it, and decide again.
             */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Payload Too Large
             *
             *     - `too-large`: A body may be 256 KiB, and a set file 4 MiB.
             */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unsupported Media Type
             *
             *     - `unsupported-media-type`: The route does not read that `Content-Type`.
             */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unprocessable Entity
             *
             *     - `idempotency-key-reused`: That `Idempotency-Key` was used for another request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    postAction: {
        parameters: {
            query?: {
                /** @description With `hostToken`: the seat to see and act as. */
                seat?: number;
                /** @description Adds `explanations`: a label and a price for each legal action. */
                explain?: boolean;
            };
            header?: {
                /** @description Act only at this version, in quotes, as in `"7"`. */
                "If-Match"?: string;
                /** @description Any text of up to 255 characters. A retry with the same key gets the first success again. */
                "Idempotency-Key"?: string;
                /** @description `return=minimal` leaves `state`, `options` and `seats` out of the game. */
                Prefer?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        /** @description Anything that a seat can post. */
        requestBody: {
            content: {
                "application/json": components["schemas"]["Action"];
            };
        };
        responses: {
            /** @description The Move is committed. */
            200: {
                headers: {
                    /** @description The game’s version, in quotes. */
                    ETag?: string;
                    /** @description `true` when this is an earlier success, given again. */
                    "Idempotent-Replayed"?: string;
                    /** @description `return=minimal` when the reply is the minimal one. */
                    "Preference-Applied"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MoveAndGame"] | components["schemas"]["MinimalMoveAndGame"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Forbidden
             *
             *     - `forbidden`: The token is good, but does not hold that seat or that right.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Conflict
             *
             *     - `not-your-turn`: The game waits for another seat. See `waitingFor`.
             *     - `game-not-started`: The game has a seat that nobody has taken, or it ended before it could start.
             *     - `game-over`: The game has finished.
             *     - `already-out`: The seat has already resigned or run out of time.
             *     - `offer-open`: Another offer waits for its answer. See `offer`.
             *     - `no-offer`: No offer waits for this seat’s answer.
             *     - `already-used`: The seat has already made an offer, or changed a setting, since the last action that moved play on.
             *     - `cannot-take-back`: The last action was not this seat’s, or it used chance or showed something hidden.
             *     - `wrong-ruleset`: The action belongs to another game’s rules.
             *     - A code of its own for each rule.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Precondition Failed
             *
             *     - `stale-version`: The game is not at the version in `If-Match`. Read it, and decide again.
             */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Payload Too Large
             *
             *     - `too-large`: A body may be 256 KiB, and a set file 4 MiB.
             */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unsupported Media Type
             *
             *     - `unsupported-media-type`: The route does not read that `Content-Type`.
             */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unprocessable Entity
             *
             *     - `idempotency-key-reused`: That `Idempotency-Key` was used for another request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    postFlip: {
        parameters: {
            query?: {
                /** @description With `hostToken`: the seat to see and act as. */
                seat?: number;
                /** @description Adds `explanations`: a label and a price for each legal action. */
                explain?: boolean;
            };
            header?: {
                /** @description Act only at this version, in quotes, as in `"7"`. */
                "If-Match"?: string;
                /** @description Any text of up to 255 characters. A retry with the same key gets the first success again. */
                "Idempotency-Key"?: string;
                /** @description `return=minimal` leaves `state`, `options` and `seats` out of the game. */
                Prefer?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        /** @description Turn over a tile. */
        requestBody: {
            content: {
                "application/json": components["schemas"]["FlipRequest"];
            };
        };
        responses: {
            /** @description The Move is committed. */
            200: {
                headers: {
                    /** @description The game’s version, in quotes. */
                    ETag?: string;
                    /** @description `true` when this is an earlier success, given again. */
                    "Idempotent-Replayed"?: string;
                    /** @description `return=minimal` when the reply is the minimal one. */
                    "Preference-Applied"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MoveAndGame"] | components["schemas"]["MinimalMoveAndGame"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Forbidden
             *
             *     - `forbidden`: The token is good, but does not hold that seat or that right.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Conflict
             *
             *     - `not-your-turn`: The game waits for another seat. See `waitingFor`.
             *     - `game-not-started`: The game has a seat that nobody has taken, or it ended before it could start.
             *     - `game-over`: The game has finished.
             *     - `already-out`: The seat has already resigned or run out of time.
             *     - `offer-open`: Another offer waits for its answer. See `offer`.
             *     - `no-offer`: No offer waits for this seat’s answer.
             *     - `already-used`: The seat has already made an offer, or changed a setting, since the last action that moved play on.
             *     - `cannot-take-back`: The last action was not this seat’s, or it used chance or showed something hidden.
             *     - `wrong-ruleset`: The action belongs to another game’s rules.
             *     - A code of its own for each rule.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Precondition Failed
             *
             *     - `stale-version`: The game is not at the version in `If-Match`. Read it, and decide again.
             */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Payload Too Large
             *
             *     - `too-large`: A body may be 256 KiB, and a set file 4 MiB.
             */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unsupported Media Type
             *
             *     - `unsupported-media-type`: The route does not read that `Content-Type`.
             */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unprocessable Entity
             *
             *     - `idempotency-key-reused`: That `Idempotency-Key` was used for another request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    postBattle: {
        parameters: {
            query?: {
                /** @description With `hostToken`: the seat to see and act as. */
                seat?: number;
                /** @description Adds `explanations`: a label and a price for each legal action. */
                explain?: boolean;
            };
            header?: {
                /** @description Act only at this version, in quotes, as in `"7"`. */
                "If-Match"?: string;
                /** @description Any text of up to 255 characters. A retry with the same key gets the first success again. */
                "Idempotency-Key"?: string;
                /** @description `return=minimal` leaves `state`, `options` and `seats` out of the game. */
                Prefer?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        /** @description Start a battle with the pair just matched, instead of flipping again. */
        requestBody: {
            content: {
                "application/json": components["schemas"]["BattleRequest"];
            };
        };
        responses: {
            /** @description The Move is committed. */
            200: {
                headers: {
                    /** @description The game’s version, in quotes. */
                    ETag?: string;
                    /** @description `true` when this is an earlier success, given again. */
                    "Idempotent-Replayed"?: string;
                    /** @description `return=minimal` when the reply is the minimal one. */
                    "Preference-Applied"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MoveAndGame"] | components["schemas"]["MinimalMoveAndGame"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Forbidden
             *
             *     - `forbidden`: The token is good, but does not hold that seat or that right.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Conflict
             *
             *     - `not-your-turn`: The game waits for another seat. See `waitingFor`.
             *     - `game-not-started`: The game has a seat that nobody has taken, or it ended before it could start.
             *     - `game-over`: The game has finished.
             *     - `already-out`: The seat has already resigned or run out of time.
             *     - `offer-open`: Another offer waits for its answer. See `offer`.
             *     - `no-offer`: No offer waits for this seat’s answer.
             *     - `already-used`: The seat has already made an offer, or changed a setting, since the last action that moved play on.
             *     - `cannot-take-back`: The last action was not this seat’s, or it used chance or showed something hidden.
             *     - `wrong-ruleset`: The action belongs to another game’s rules.
             *     - A code of its own for each rule.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Precondition Failed
             *
             *     - `stale-version`: The game is not at the version in `If-Match`. Read it, and decide again.
             */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Payload Too Large
             *
             *     - `too-large`: A body may be 256 KiB, and a set file 4 MiB.
             */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unsupported Media Type
             *
             *     - `unsupported-media-type`: The route does not read that `Content-Type`.
             */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unprocessable Entity
             *
             *     - `idempotency-key-reused`: That `Idempotency-Key` was used for another request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    postDefend: {
        parameters: {
            query?: {
                /** @description With `hostToken`: the seat to see and act as. */
                seat?: number;
                /** @description Adds `explanations`: a label and a price for each legal action. */
                explain?: boolean;
            };
            header?: {
                /** @description Act only at this version, in quotes, as in `"7"`. */
                "If-Match"?: string;
                /** @description Any text of up to 255 characters. A retry with the same key gets the first success again. */
                "Idempotency-Key"?: string;
                /** @description `return=minimal` leaves `state`, `options` and `seats` out of the game. */
                Prefer?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        /** @description Pick the pair that defends in a battle. */
        requestBody: {
            content: {
                "application/json": components["schemas"]["DefendRequest"];
            };
        };
        responses: {
            /** @description The Move is committed. */
            200: {
                headers: {
                    /** @description The game’s version, in quotes. */
                    ETag?: string;
                    /** @description `true` when this is an earlier success, given again. */
                    "Idempotent-Replayed"?: string;
                    /** @description `return=minimal` when the reply is the minimal one. */
                    "Preference-Applied"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MoveAndGame"] | components["schemas"]["MinimalMoveAndGame"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Forbidden
             *
             *     - `forbidden`: The token is good, but does not hold that seat or that right.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Conflict
             *
             *     - `not-your-turn`: The game waits for another seat. See `waitingFor`.
             *     - `game-not-started`: The game has a seat that nobody has taken, or it ended before it could start.
             *     - `game-over`: The game has finished.
             *     - `already-out`: The seat has already resigned or run out of time.
             *     - `offer-open`: Another offer waits for its answer. See `offer`.
             *     - `no-offer`: No offer waits for this seat’s answer.
             *     - `already-used`: The seat has already made an offer, or changed a setting, since the last action that moved play on.
             *     - `cannot-take-back`: The last action was not this seat’s, or it used chance or showed something hidden.
             *     - `wrong-ruleset`: The action belongs to another game’s rules.
             *     - A code of its own for each rule.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Precondition Failed
             *
             *     - `stale-version`: The game is not at the version in `If-Match`. Read it, and decide again.
             */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Payload Too Large
             *
             *     - `too-large`: A body may be 256 KiB, and a set file 4 MiB.
             */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unsupported Media Type
             *
             *     - `unsupported-media-type`: The route does not read that `Content-Type`.
             */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unprocessable Entity
             *
             *     - `idempotency-key-reused`: That `Idempotency-Key` was used for another request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    postPlayUnit: {
        parameters: {
            query?: {
                /** @description With `hostToken`: the seat to see and act as. */
                seat?: number;
                /** @description Adds `explanations`: a label and a price for each legal action. */
                explain?: boolean;
            };
            header?: {
                /** @description Act only at this version, in quotes, as in `"7"`. */
                "If-Match"?: string;
                /** @description Any text of up to 255 characters. A retry with the same key gets the first success again. */
                "Idempotency-Key"?: string;
                /** @description `return=minimal` leaves `state`, `options` and `seats` out of the game. */
                Prefer?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        /** @description In set-up, place a unit face up in its arena, and draw. A dual-arena unit needs `to`. */
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlayUnitRequest"];
            };
        };
        responses: {
            /** @description The Move is committed. */
            200: {
                headers: {
                    /** @description The game’s version, in quotes. */
                    ETag?: string;
                    /** @description `true` when this is an earlier success, given again. */
                    "Idempotent-Replayed"?: string;
                    /** @description `return=minimal` when the reply is the minimal one. */
                    "Preference-Applied"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MoveAndGame"] | components["schemas"]["MinimalMoveAndGame"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Forbidden
             *
             *     - `forbidden`: The token is good, but does not hold that seat or that right.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Conflict
             *
             *     - `not-your-turn`: The game waits for another seat. See `waitingFor`.
             *     - `game-not-started`: The game has a seat that nobody has taken, or it ended before it could start.
             *     - `game-over`: The game has finished.
             *     - `already-out`: The seat has already resigned or run out of time.
             *     - `offer-open`: Another offer waits for its answer. See `offer`.
             *     - `no-offer`: No offer waits for this seat’s answer.
             *     - `already-used`: The seat has already made an offer, or changed a setting, since the last action that moved play on.
             *     - `cannot-take-back`: The last action was not this seat’s, or it used chance or showed something hidden.
             *     - `wrong-ruleset`: The action belongs to another game’s rules.
             *     - A code of its own for each rule.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Precondition Failed
             *
             *     - `stale-version`: The game is not at the version in `If-Match`. Read it, and decide again.
             */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Payload Too Large
             *
             *     - `too-large`: A body may be 256 KiB, and a set file 4 MiB.
             */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unsupported Media Type
             *
             *     - `unsupported-media-type`: The route does not read that `Content-Type`.
             */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unprocessable Entity
             *
             *     - `idempotency-key-reused`: That `Idempotency-Key` was used for another request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    postAttack: {
        parameters: {
            query?: {
                /** @description With `hostToken`: the seat to see and act as. */
                seat?: number;
                /** @description Adds `explanations`: a label and a price for each legal action. */
                explain?: boolean;
            };
            header?: {
                /** @description Act only at this version, in quotes, as in `"7"`. */
                "If-Match"?: string;
                /** @description Any text of up to 255 characters. A retry with the same key gets the first success again. */
                "Idempotency-Key"?: string;
                /** @description `return=minimal` leaves `state`, `options` and `seats` out of the game. */
                Prefer?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        /** @description Attack with a unit whose turn it is. */
        requestBody: {
            content: {
                "application/json": components["schemas"]["AttackRequest"];
            };
        };
        responses: {
            /** @description The Move is committed. */
            200: {
                headers: {
                    /** @description The game’s version, in quotes. */
                    ETag?: string;
                    /** @description `true` when this is an earlier success, given again. */
                    "Idempotent-Replayed"?: string;
                    /** @description `return=minimal` when the reply is the minimal one. */
                    "Preference-Applied"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MoveAndGame"] | components["schemas"]["MinimalMoveAndGame"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Forbidden
             *
             *     - `forbidden`: The token is good, but does not hold that seat or that right.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Conflict
             *
             *     - `not-your-turn`: The game waits for another seat. See `waitingFor`.
             *     - `game-not-started`: The game has a seat that nobody has taken, or it ended before it could start.
             *     - `game-over`: The game has finished.
             *     - `already-out`: The seat has already resigned or run out of time.
             *     - `offer-open`: Another offer waits for its answer. See `offer`.
             *     - `no-offer`: No offer waits for this seat’s answer.
             *     - `already-used`: The seat has already made an offer, or changed a setting, since the last action that moved play on.
             *     - `cannot-take-back`: The last action was not this seat’s, or it used chance or showed something hidden.
             *     - `wrong-ruleset`: The action belongs to another game’s rules.
             *     - A code of its own for each rule.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Precondition Failed
             *
             *     - `stale-version`: The game is not at the version in `If-Match`. Read it, and decide again.
             */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Payload Too Large
             *
             *     - `too-large`: A body may be 256 KiB, and a set file 4 MiB.
             */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unsupported Media Type
             *
             *     - `unsupported-media-type`: The route does not read that `Content-Type`.
             */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unprocessable Entity
             *
             *     - `idempotency-key-reused`: That `Idempotency-Key` was used for another request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getHistory: {
        parameters: {
            query?: {
                /** @description Start after this version. */
                after?: number;
                /** @description Only the Moves of this turn. */
                turn?: number;
                /** @description 100 if left out. */
                limit?: number;
                /** @description With `hostToken`: the seat to see and act as. */
                seat?: number;
                /** @description A private game’s `watchToken`, for a client that cannot set headers. */
                watch?: string;
            };
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The Moves. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["History"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Forbidden
             *
             *     - `forbidden`: The token is good, but does not hold that seat or that right.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    streamGame: {
        parameters: {
            query?: {
                /** @description The version to start from. The newest if left out. */
                after?: number;
                /** @description With `hostToken`: the seat to see and act as. */
                seat?: number;
                /** @description A private game’s `watchToken`, for a client that cannot set headers. */
                watch?: string;
            };
            header?: {
                /** @description The version to resume from. It overrides `after`. */
                "Last-Event-ID"?: string;
            };
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The stream. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["StreamEvent"] | string;
                };
            };
            /** @description The game finished at that version, so nothing is left to send. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Forbidden
             *
             *     - `forbidden`: The token is good, but does not hold that seat or that right.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportGame: {
        parameters: {
            query?: {
                /** @description `text` gives the same as `getReport`, which suits generated clients better. */
                format?: "json" | "text";
                /** @description With `hostToken`: the seat to see and act as. */
                seat?: number;
                /** @description A private game’s `watchToken`, for a client that cannot set headers. */
                watch?: string;
            };
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The whole game. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameExport"];
                    "text/plain": string;
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Forbidden
             *
             *     - `forbidden`: The token is good, but does not hold that seat or that right.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Conflict
             *
             *     - `game-not-over`: Only a finished game has an export, a report and a rematch. A fork of a game that is still in play may give its export, report and forks to its host alone.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getReport: {
        parameters: {
            query?: {
                /** @description With `hostToken`: the seat to see and act as. */
                seat?: number;
                /** @description A private game’s `watchToken`, for a client that cannot set headers. */
                watch?: string;
            };
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The report. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Forbidden
             *
             *     - `forbidden`: The token is good, but does not hold that seat or that right.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Conflict
             *
             *     - `game-not-over`: Only a finished game has an export, a report and a rematch. A fork of a game that is still in play may give its export, report and forks to its host alone.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportGames: {
        parameters: {
            query?: {
                /** @description Only games that ended later. */
                finishedAfter?: string;
                ruleset?: "battle-matching" | "tcg";
                /** @description One of the game’s `tags`, exactly. */
                tag?: string;
                /** @description The id of the player who created the game. */
                host?: string;
                /** @description The id of a player who has a seat in the game, taken or reserved. */
                playerId?: string;
                /** @description The most games to send. All if left out. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The exports. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-ndjson": components["schemas"]["GameExport"] | string;
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRulesets: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The rulesets. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulesetList"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    explainProblem: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description A problem’s `code`. */
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What the code means. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    checkAlive: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    checkReady: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It does. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMetrics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Prometheus text. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    watchGame: {
        parameters: {
            query?: {
                /** @description A private game’s `watchToken`. */
                watch?: string;
                /** @description A private game’s `inviteCode`, to join it while it waits. */
                invite?: string;
            };
            header?: never;
            path: {
                /** @description The game’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    registerPlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description A retry with the same key gets the same tokens, so it is a secret: 22 to 255 random characters. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        /** @description A player to register. */
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPlayer"];
            };
        };
        responses: {
            /** @description The player. */
            201: {
                headers: {
                    Location?: string;
                    /** @description `true` when this is an earlier success, given again. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RegisteredPlayer"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Conflict
             *
             *     - `name-taken`: Another player has that name, or one that differs only in case or accents.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Payload Too Large
             *
             *     - `too-large`: A body may be 256 KiB, and a set file 4 MiB.
             */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unsupported Media Type
             *
             *     - `unsupported-media-type`: The route does not read that `Content-Type`.
             */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unprocessable Entity
             *
             *     - `idempotency-key-reused`: That `Idempotency-Key` was used for another request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The token’s player. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerProfile"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The player’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerProfile"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replaceToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description A retry with the same key gets the same tokens, so it is a secret: 22 to 255 random characters. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The new token. */
            200: {
                headers: {
                    /** @description `true` when this is an earlier success, given again. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerToken"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Payload Too Large
             *
             *     - `too-large`: A body may be 256 KiB, and a set file 4 MiB.
             */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unsupported Media Type
             *
             *     - `unsupported-media-type`: The route does not read that `Content-Type`.
             */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMyGames: {
        parameters: {
            query?: {
                ruleset?: "battle-matching" | "tcg";
                status?: "waiting" | "active" | "finished";
                /** @description One of the game’s `tags`, exactly. */
                tag?: string;
                /** @description If true, only those that wait for a seat of mine to act. */
                myTurn?: boolean;
                /** @description 50 if left out. A page of very large games ends sooner. */
                limit?: number;
                /** @description `next` from the page before. Keep the filters the same. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The games, as a spectator sees them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameList"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    streamMyGames: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The stream. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["PlayerStreamEvent"] | string;
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listCards: {
        parameters: {
            query?: {
                /** @description A part of the name, however it is spaced, or whole words of the subtypes: `c3po`, `jedi`. */
                q?: string;
                /** @description A part of one line of `text` or `unenforced`, such as `draw a card`. */
                text?: string;
                /** @description Whole words of the subtypes, such as `bounty hunter`. */
                subtype?: string;
                /** @description A keyword that a card can have. */
                keyword?: components["schemas"]["CardKeyword"];
                /** @description A built-in set, such as `aotc`, or the id of an imported card set. Repeat it for several. */
                set?: string | string[];
                /** @description Repeat it for several. */
                side?: components["schemas"]["CardSide"] | components["schemas"]["CardSide"][];
                /** @description Repeat it for several. */
                type?: components["schemas"]["CardType"] | components["schemas"]["CardType"][];
                /** @description The least build cost. It leaves out the cards that have none, such as Battle cards. */
                minCost?: number;
                /** @description The greatest build cost. It too leaves out the cards that have none. */
                maxCost?: number;
                /** @description `set` if left out. A `-` puts the highest first. Cards without the number come last. */
                sort?: "set" | "-set" | "name" | "-name" | "cost" | "-cost" | "speed" | "-speed" | "power" | "-power" | "health" | "-health" | "force" | "-force";
                /** @description 200 if left out. */
                limit?: number;
                /** @description `next` from the page before. Keep the filters and the order the same. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The cards that fit every filter. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CardList"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCard: {
        parameters: {
            query?: {
                /** @description For an imported card: the id of its card set. */
                set?: string;
            };
            header?: never;
            path: {
                /**
                 * @description The card’s id.
                 * @example aotc-130
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The card. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Card"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listDecks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Each is legal in the constructed format. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeckList"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    storeDeck: {
        parameters: {
            query?: {
                /** @description The built-in sets that decks may draw on. */
                sets?: components["schemas"]["TcgSetId"][];
                /** @description The ids of imported card sets whose cards may be in a deck, from `POST /v1/card-sets`. */
                cardSet?: string[];
                /**
                 * @description The rules that a deck is built to.
                 *
                 *     - `constructed`: The rulebook’s: 60 to 300 cards, 12 or more units of each type, no type more than twice another, and at most 4 copies of a card.
                 *     - `open`: Any mix of 7 to 200 cards, however many copies, with none from the other side.
                 */
                format?: components["schemas"]["TcgFormat"];
                /**
                 * @description How much of the rulebook is in use.
                 *
                 *     - `beginner`: A fixed line-up fights on speed, power and health alone.
                 *     - `intermediate`: Players set up their own units, and use Force and abilities. Nothing is built.
                 *     - `complete`: The whole game, with building, Battle cards and Missions.
                 */
                level?: components["schemas"]["TcgLevel"];
                /** @description As the game’s option. False if left out. */
                allowUnenforced?: boolean;
                /** @description Seat 0 plays Dark, and seat 1 Light. */
                side?: components["schemas"]["DeckSide"];
            };
            header?: {
                /** @description Any text of up to 255 characters. A retry with the same key gets the first success again. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DeckCheckRequest"];
                /**
                 * @example Space
                 *     4 Jedi Starfighter 3R3
                 *     2x Obi-Wan's Starfighter (A)
                 *
                 *     Character
                 *     Padmé Amidala (D) x3
                 */
                "text/plain": string;
                /** @example <deck version="0.8"><superzone name="Deck"><card><name>Clone Squad</name><set>AOTC</set></card></superzone></deck> */
                "application/xml": string;
                "text/xml": string;
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description The stored deck. */
            201: {
                headers: {
                    Location?: string;
                    /** @description `true` when this is an earlier success, given again. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StoredDeck"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Payload Too Large
             *
             *     - `too-large`: A body may be 256 KiB, and a set file 4 MiB.
             */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unsupported Media Type
             *
             *     - `unsupported-media-type`: The route does not read that `Content-Type`.
             */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unprocessable Entity
             *
             *     - `invalid-deck`: The deck cannot be played or stored. `errors` lists every problem.
             *     - `invalid-file`: The file cannot be read, and nothing was stored.
             *     - `idempotency-key-reused`: That `Idempotency-Key` was used for another request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getDeck: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A built-in or stored deck’s id.
                 * @example starter-dark
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The deck. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AnyDeck"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getDeckFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A built-in or stored deck’s id.
                 * @example starter-dark
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file, in UTF-8. */
            200: {
                headers: {
                    "Content-Disposition"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/xml": string;
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getDeckText: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A built-in or stored deck’s id.
                 * @example starter-dark
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file, in UTF-8. */
            200: {
                headers: {
                    "Content-Disposition"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    checkDeck: {
        parameters: {
            query?: {
                /** @description The built-in sets that decks may draw on. */
                sets?: components["schemas"]["TcgSetId"][];
                /** @description The ids of imported card sets whose cards may be in a deck, from `POST /v1/card-sets`. */
                cardSet?: string[];
                /**
                 * @description The rules that a deck is built to.
                 *
                 *     - `constructed`: The rulebook’s: 60 to 300 cards, 12 or more units of each type, no type more than twice another, and at most 4 copies of a card.
                 *     - `open`: Any mix of 7 to 200 cards, however many copies, with none from the other side.
                 */
                format?: components["schemas"]["TcgFormat"];
                /**
                 * @description How much of the rulebook is in use.
                 *
                 *     - `beginner`: A fixed line-up fights on speed, power and health alone.
                 *     - `intermediate`: Players set up their own units, and use Force and abilities. Nothing is built.
                 *     - `complete`: The whole game, with building, Battle cards and Missions.
                 */
                level?: components["schemas"]["TcgLevel"];
                /** @description As the game’s option. False if left out. */
                allowUnenforced?: boolean;
                /** @description Seat 0 plays Dark, and seat 1 Light. */
                side?: components["schemas"]["DeckSide"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DeckCheckRequest"];
                /**
                 * @example Space
                 *     4 Jedi Starfighter 3R3
                 *     2x Obi-Wan's Starfighter (A)
                 *
                 *     Character
                 *     Padmé Amidala (D) x3
                 */
                "text/plain": string;
                /** @example <deck version="0.8"><superzone name="Deck"><card><name>Clone Squad</name><set>AOTC</set></card></superzone></deck> */
                "application/xml": string;
                "text/xml": string;
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description The verdict. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeckCheck"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Payload Too Large
             *
             *     - `too-large`: A body may be 256 KiB, and a set file 4 MiB.
             */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unsupported Media Type
             *
             *     - `unsupported-media-type`: The route does not read that `Content-Type`.
             */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unprocessable Entity
             *
             *     - `invalid-file`: The file cannot be read, and nothing was stored.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    importCardSet: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example Name	Set	Side	Type	Subtype	Cost	Speed	Power	Health	Number	Text
                 *     Dune Skiff	HOME	N	Ground	Tatooine Speeder	3	40	3	2	1	Shields 1
                 *     Old Hermit (A)	HOME	L	Character	Jedi Master	6	30	5	5	2	Lucky 1 | Pay 2 Force -> Evade 2
                 */
                "text/tab-separated-values": string;
                "text/csv": string;
                "text/plain": string;
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description The stored set. */
            201: {
                headers: {
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CardSet"];
                };
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unauthorized
             *
             *     - `invalid-token`: The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.
             *     - `token-required`: This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Payload Too Large
             *
             *     - `too-large`: A body may be 256 KiB, and a set file 4 MiB.
             */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unsupported Media Type
             *
             *     - `unsupported-media-type`: The route does not read that `Content-Type`.
             */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Unprocessable Entity
             *
             *     - `invalid-file`: The file cannot be read, and nothing was stored.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCardSet: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of a copy that you have. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The card set’s id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The set. */
            200: {
                headers: {
                    /** @description It changes only if the reply does. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CardSet"];
                };
            };
            /** @description Your copy is still good. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /**
             * @description Bad Request
             *
             *     - `invalid-request`: The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Not Found
             *
             *     - `not-found`: There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Too Many Requests
             *
             *     - `rate-limited`: Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.
             */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description Service Unavailable
             *
             *     - `unavailable`: The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.
             */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
