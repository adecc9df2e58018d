import { capitalized, counted, listed } from '../../engine/prose.js';
import type { Seat } from '../../engine/seat.js';
import type { TcgEvent } from '../model/events.js';
import type { AttackMode, DecisionKind, PileName, Step } from '../model/terms.js';
import { arenaName, zoneName } from '../wording/nouns.js';
import { DURATIONS } from '../wording/times.js';

export const STEP_TITLES: Readonly<Record<Step, string>> = {
  mulligan: 'The mulligan',
  placement: 'Placement',
  ready: 'The ready phase',
  'dark-build': 'Dark’s build step',
  'light-build': 'Light’s build step',
  'dark-retreat': 'Dark’s retreat step',
  'light-retreat': 'Light’s retreat step',
  'battle-start': 'The battle phase',
  space: 'The Space battle',
  ground: 'The Ground battle',
  character: 'The Character battle',
  'battle-end': 'The end of the turn',
};

const PASSES: Readonly<Partial<Record<DecisionKind, string>>> = {
  placement: 'places no more',
  build: 'is done building',
  retreat: 'is done retreating',
  'unit-turn': 'does not attack',
  bid: 'stands',
};

const ATTACKS: Readonly<Record<AttackMode, string>> = {
  normal: 'attacks',
  reach: 'attacks',
  bombard: 'bombards',
  'ion-cannon': 'fires its ion cannon at',
};

const PILES: Readonly<Record<PileName, string>> = {
  deck: 'the deck',
  'deck-top': 'the top of the deck',
  'deck-bottom': 'the bottom of the deck',
  hand: 'the hand',
  discard: 'the discard pile',
  aside: 'the side',
  kept: 'under another card',
  removed: 'outside the game',
  building: 'the build zone',
  play: 'play',
};

function namesOf(cards: readonly { name: string }[]): string {
  return cards.length === 0 ? 'nothing' : listed(cards.map(({ name }) => name));
}

function forPrice(force: number): string {
  return force === 0 ? '' : ` for ${force} Force`;
}

function gainsOrLoses(change: number): string {
  return change < 0 ? 'loses' : 'gains';
}

function diceText(dice: readonly number[]): string {
  return dice.length === 0 ? 'no dice' : dice.join(', ');
}

export function scoreText({ hits, criticalDamage }: { hits: number; criticalDamage: number }): string {
  return `${counted(hits, 'hit')}${criticalDamage > 0 ? `, and ${criticalDamage} more damage by Critical Hit` : ''}`;
}

export function narrate(event: TcgEvent, names: readonly string[]): string {
  const nameOf = (seat: Seat): string => names[seat] ?? `Seat ${seat}`;
  const who = 'seat' in event ? nameOf(event.seat) : '';
  switch (event.type) {
    case 'deck-shuffled':
      return `${who} shuffles.`;
    case 'cards-drawn':
      return `${who} draws ${event.cards ? namesOf(event.cards) : counted(event.count, 'card')}.`;
    case 'cards-discarded':
      return `${who} discards ${namesOf(event.cards)}.`;
    case 'cards-revealed':
      return `${who} turns up ${namesOf(event.cards)}.`;
    case 'cards-taken':
      return `${who} takes ${namesOf(event.cards)} from the ${event.from === 'deck' ? 'deck' : 'discard pile'}.`;
    case 'cards-moved': {
      const cards = event.cards ? namesOf(event.cards) : counted(event.count, 'card');
      return `Of ${who}’s cards, ${cards} ${event.count === 1 ? 'goes' : 'go'} from ${PILES[event.from]} to ${PILES[event.to]}.`;
    }
    case 'cards-shown':
      return `${who} shows ${namesOf(event.cards)}.`;
    case 'hand-shown':
      return `${who} shows the opponent ${event.cards ? `a hand of ${namesOf(event.cards)}` : 'their hand'}.`;
    case 'unit-placed':
      return `${who} places ${event.unit.name} in ${zoneName(event.zone)}, for a total of ${event.total}.`;
    case 'unit-partly-built':
      return `${who} shows ${event.unit.name} and lays it down with ${counted(event.counters, 'counter')}.`;
    case 'setup-finished':
      return `${who} finishes set-up on ${event.total}.`;
    case 'turn-started':
      return `Turn ${event.turn} begins.`;
    case 'step-started':
      return `${STEP_TITLES[event.step]} ${event.step === 'battle-end' ? 'comes' : 'begins'}.`;
    case 'build-rolled':
      return `The build roll is ${event.roll}: ${listed(event.points.map((points, seat) => `${points} for ${nameOf(seat)}`))}.`;
    case 'force-changed':
      return `${who} ${gainsOrLoses(event.change)} ${Math.abs(event.change)} Force, and has ${event.force}.`;
    case 'build-points-changed':
      return `${who} ${gainsOrLoses(event.change)} ${counted(Math.abs(event.change), 'build point')}, and has ${event.buildPoints}.`;
    case 'auto-pass-set':
      return `${who} turns automatic passing ${event.on ? 'on' : 'off'}.`;
    case 'player-passed':
      return `${who} ${PASSES[event.decision] ?? 'passes'}${event.until ? ', and will pass for the rest of the turn' : ''}.`;
    case 'turn-ended': {
      const held = event.control.flatMap((arenas, seat) =>
        arenas.length === 0 ? [] : [`${nameOf(seat)} in control of ${listed(arenas.map(capitalized))}`],
      );
      return `Turn ${event.turn} ends with ${held.length === 0 ? 'no arena controlled' : held.join(', and ')}.`;
    }
    case 'card-built': {
      const [card, added] = [event.face?.name ?? 'a face-down card', counted(event.added, 'counter')];
      return event.started
        ? `${who} starts ${card} with ${added}.`
        : `${who} adds ${added} to ${card}, making ${event.counters}.`;
    }
    case 'build-counters-changed':
      return `A face-down card of ${who}’s ${gainsOrLoses(event.change)} ${counted(Math.abs(event.change), 'counter')}, and has ${event.counters}.`;
    case 'building-seen':
      return `${who} shows the opponent ${event.cards ? `${namesOf(event.cards)}, face down in the build zone` : 'the cards being built'}.`;
    case 'card-named':
      return `${who} names ${event.name}.`;
    case 'building-shown':
      return `${who} is seen to be building ${namesOf(event.cards)}.`;
    case 'unit-deployed':
      return `${who} deploys ${event.unit.name} to ${zoneName(event.zone)}${forPrice(event.forcePaid)}.`;
    case 'card-stacked':
      return `${who} stacks ${event.card.name} ${event.place === 'top' ? 'on top of' : 'under'} ${event.on.name}${forPrice(event.forcePaid)}.`;
    case 'stack-rearranged':
      return `${who} brings ${event.unit.name} to the top, over ${event.from.name}.`;
    case 'unit-moved':
      return `${event.unit.name} moves to ${arenaName(event.to)}.`;
    case 'unit-retreated':
      return `${event.unit.name} retreats from ${arenaName(event.from)}.`;
    case 'unit-tapped':
      return `${event.unit.name} taps.`;
    case 'unit-untapped':
      return `${event.unit.name} untaps.`;
    case 'unit-discarded':
      return `${event.unit.name} is discarded from ${zoneName(event.from)}.`;
    case 'control-changed':
      return `${who} now controls ${event.card.name}.`;
    case 'counters-changed':
      return `${event.card.name} ${gainsOrLoses(event.change)} ${counted(Math.abs(event.change), `${event.name} counter`)}, and has ${event.counters}.`;
    case 'location-placed':
      return `${who} puts ${event.card.name} in ${arenaName(event.arena)}.`;
    case 'equipment-completed':
      return `${who} completes ${event.card.name}.`;
    case 'equipment-attached':
      return `${who} attaches ${event.card.name} to ${event.on.name}${forPrice(event.forcePaid)}.`;
    case 'pilot-boarded':
      return `${event.card.name} boards ${event.on.name}.`;
    case 'card-detached':
      return `${event.card.name} leaves its unit for ${zoneName(event.to)}.`;
    case 'card-played':
      return `${who} plays ${event.source.name}${event.enhanced ? ', enhanced,' : ''}${forPrice(event.forcePaid)}.`.replace(
        /,\.$/,
        '.',
      );
    case 'play-disrupted':
      return `${event.source.name} is disrupted.`;
    case 'number-chosen':
      return `${who} picks ${event.number}.`;
    case 'dice-rolled':
      return `${who} rolls ${diceText(event.dice)} for ${event.source.name}.`;
    case 'ability-activated':
      return `${who} uses ${event.source.name}: ${event.wording}`;
    case 'ability-triggered':
      return `${event.source.name} takes effect: ${event.wording}`;
    case 'units-chosen':
      return `${who} picks ${namesOf(event.units)}.`;
    case 'arena-chosen':
      return `${who} picks ${capitalized(event.arena)}.`;
    case 'units-modified':
      return `${event.units.length > 1 ? 'Each of ' : ''}${namesOf(event.units)} ${event.wording} ${DURATIONS[event.until]}.`;
    case 'rule-decreed':
      return `By ${event.source.name}, ${DURATIONS[event.until]}, ${event.wording}.`;
    case 'attack-declared':
      return `${event.attacker.name} ${ATTACKS[event.mode]} ${event.defender.name}.`;
    case 'attack-redirected':
      return `${event.defender.name} becomes the defender.`;
    case 'attack-rolled':
      return `${event.attacker.name} rolls ${diceText(event.dice)}.`;
    case 'attack-rerolled':
      return `${who} has ${counted(event.rerolled.length, 'die', 'dice')} rerolled, which makes ${diceText(event.dice)}.`;
    case 'attack-scored':
      return `The attack scores ${scoreText(event)}.`;
    case 'attack-ended':
      return 'The attack ends.';
    case 'damage-rolled':
      return `${event.source.name} rolls ${diceText(event.dice)} against ${event.unit.name}: ${counted(event.hits, 'hit')}.`;
    case 'damage-threatened':
      return `${event.unit.name} faces ${event.amount} damage from ${event.source.name}.`;
    case 'damage-prevented':
      return `${event.amount} damage to ${event.unit.name} is prevented, leaving ${event.left}.`;
    case 'damage-dealt':
      return `${event.unit.name} takes ${event.amount} damage, and has ${counted(event.damage, 'counter')}.`;
    case 'damage-healed':
      return `${event.unit.name} heals ${event.amount} damage, and has ${counted(event.damage, 'counter')}.`;
    case 'contest-started':
      return `${namesOf(event.units)} contest their name.`;
    case 'bid-made':
      return `${who} bids ${event.force} Force.`;
    case 'contest-decided':
      return `${nameOf(event.winner)} wins the contest, at ${event.totals.toSorted((a, b) => b - a).join(' against ')}, and pays ${event.forcePaid} Force.`;
  }
}
