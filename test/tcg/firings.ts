import { revealed } from '../../src/engine/secret.js';
import { affects, rulesInForce } from '../../src/tcg/abilities/in-force.js';
import { cardTest } from '../../src/tcg/abilities/selection.js';
import { CATALOGUE } from '../../src/tcg/cards/catalogue.js';
import type { Ability, StaticKeyword } from '../../src/tcg/model/ability.js';
import type { TcgEvent } from '../../src/tcg/model/events.js';
import { allUnits, cardOf, type TcgState } from '../../src/tcg/model/state.js';
import { abilityText } from '../../src/tcg/wording/abilities.js';
import type { Move } from './random-play.js';

type Named = { card: string };

/** Keeps track of which built-in abilities have done something in a run of games. */
export class Firings {
  readonly #fired = new Set<Ability>();
  #attacker: Named | undefined;
  #defender: Named | undefined;

  /** A static ability fires when it changes a unit or a deployment, and a keyword when it bears on an attack. */
  note({ outcome: { state, events } }: Move): void {
    const facts = events.map(revealed);
    for (const event of facts) this.#noteEvent(state, event);
    for (const scope of rulesInForce(state)) {
      const { rule } = scope;
      const bore =
        allUnits(state).some((unit) => affects(state, scope, unit)) ||
        (rule.kind === 'build-face-up' && facts.some(({ type }) => type === 'building-shown')) ||
        (rule.kind === 'deploy-cost' &&
          facts.some(
            (fact) => fact.type === 'unit-deployed' && cardTest(state, scope, rule.cards)(cardOf(state, fact.unit)),
          ));
      if (bore) this.#mark(state, scope.source, (ability) => ability.kind === 'static' && ability.rule === rule);
    }
  }

  get total(): number {
    return CATALOGUE.flatMap(({ abilities }) => abilities).length;
  }

  unfired(): string[] {
    return CATALOGUE.flatMap(({ name, abilities }) =>
      abilities.filter((ability) => !this.#fired.has(ability)).map((ability) => `${name}: ${abilityText(ability)}`),
    );
  }

  #mark(state: TcgState, source: Named | undefined, test: (ability: Ability, index: number) => boolean): void {
    for (const ability of source ? cardOf(state, source).abilities.filter(test) : []) this.#fired.add(ability);
  }

  #markKeyword(state: TcgState, source: Named | undefined, keyword: StaticKeyword): void {
    this.#mark(state, source, (ability) => ability.kind === 'keyword' && ability.keyword === keyword);
  }

  #noteEvent(state: TcgState, event: TcgEvent): void {
    switch (event.type) {
      case 'card-played':
        this.#mark(state, event.source, ({ kind }) => kind === 'play');
        break;
      case 'ability-activated':
      case 'ability-triggered':
        this.#mark(state, event.source, (_, index) => index === event.ability);
        break;
      case 'attack-declared':
        this.#attacker = event.attacker;
        this.#defender = event.defender;
        if (event.mode !== 'normal') this.#markKeyword(state, event.attacker, event.mode);
        break;
      case 'attack-redirected':
        this.#defender = event.defender;
        break;
      case 'attack-rolled':
        this.#markKeyword(state, this.#defender, 'shields');
        break;
      case 'attack-scored':
        if (event.criticalDamage > 0) this.#markKeyword(state, this.#attacker, 'critical-hit');
        break;
    }
  }
}
