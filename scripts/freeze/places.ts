import { builtInCard } from '../../src/tcg/cards/catalogue.js';
import type { Plan, Step } from '../../test/promises/seeded-play.js';

/** Names for all that is notable about where a game rests. It reads the stored state, and so must follow its layout. */
export function placesOf(plan: Plan, { state, play }: Step): string[] {
  if (state.result) return [`finished by ${state.result.reason}`];
  const { frames, lasting, delayed, sides, thisTurn } = state;
  const prompt = play.find(([kind]) => kind === 'prompt')?.[1] as { kind: string } | null;
  const top = frames.at(-1);
  const all = (kind: string) => frames.filter((frame) => frame.kind === kind);
  const units = sides.flatMap((side) => side.inPlay);
  const isImported = ({ card }: { card: string }) => !builtInCard(card);
  const onlyIdles = !play.some(([kind]) => /^action (?!pass|hold)/.test(kind));
  const places = [
    `${top.kind}${top.window ? ` (${top.window})` : ''} on top, ${state.level}`,
    prompt && `a ${prompt.kind} prompt in ${top.kind}`,
    ...frames.slice(0, -1).map(({ kind, event }) => `above ${kind}${event ? ` (${event})` : ''}`),
    ...all('attack').flatMap(({ stage, mode, used, overkill }) => [
      `an attack before its ${stage}`,
      `an attack of mode ${mode}`,
      used.length > 0 && 'an attack with abilities used',
      overkill && 'an attack with a target for Overkill',
    ]),
    ...all('damage').flatMap(({ pending, opened }) => [
      pending.length > 1 && `damage to several, at the ${opened > 1 ? 'second or later' : 'first'}`,
      pending.some(({ prevented, used }) => prevented > 0 && used.length > 0) && 'damage partly prevented',
    ]),
    all('damage').length > 1 && 'damage inside damage',
    all('resolution').length > 1 && 'a play inside a play',
    ...all('resolution').flatMap(({ origin, source, effects, bound, arena }) => [
      `resolving from ${origin}`,
      isImported(source) && 'resolving from an imported card',
      bound.chosen?.length > 0 && 'resolving with units chosen',
      arena && 'resolving with an arena chosen',
      ...effects.map(({ kind }) => `resolving with ${kind} to come`),
    ]),
    ...all('contest').map(
      ({ afterStand, bids }) => bids[0] !== null && `a contest after a ${afterStand ? 'stand' : 'bid'}`,
    ),
    top.restacked && 'a build step after a restack',
    top.afterPass && 'a chance after a pass',
    ...lasting.flatMap(({ rule, until }) => [
      `lasting until ${until}`,
      `lasting ${rule.kind}`,
      ...(rule.modifiers ?? []).map(({ kind, keyword, status }) => `lasting modifier ${keyword ?? status ?? kind}`),
    ]),
    ...delayed.map(({ trigger, resolution }) => `${resolution.effects[0].kind} delayed to ${trigger.on}`),
    all('resolution').some(({ triggered }) => triggered.length > 0) && 'triggers waiting for a play to end',
    Object.keys(thisTurn.uses).length > 1 && 'several abilities used this turn',
    thisTurn.losses.length > 0 && thisTurn.attacks.length > 0 && 'losses and attacks this turn',
    ...Object.keys(thisTurn).map((field) => `a turn with ${field} on record`),
    ...units.flatMap((unit) => [
      `a ${unit.presence} in play${unit.host ? ', on a unit' : ''}`,
      unit.owner !== unit.seat && `a ${unit.presence} under the other side's control`,
      unit.counters && `a ${unit.presence} with counters`,
      unit.remembered && 'a card that remembers',
      unit.under.length > 0 && `a stack of ${unit.under.length + 1}${isImported(unit) ? ', imported on top' : ''}`,
      unit.under.length > 0 && all('attack').some(({ attacker }) => attacker.key === unit.key) && 'a stack attacking',
      unit.under.length > 0 &&
        lasting.some(({ bound }) => bound.chosen?.some(({ key }) => key === unit.key)) &&
        'a stack under an effect',
      isImported(unit) && unit.card.startsWith('rots-') && `an imported ${unit.card} in play`,
    ]),
    ...sides.flatMap(({ building, deck, aside, removed, sealedBid }) => [
      ...aside.map((card) => `a card set aside, with ${Object.keys(card).sort()}`),
      removed.length > 0 && 'a card removed from the game',
      sealedBid !== undefined && 'a sealed bid',
      building.some(({ shown }) => shown) && 'a shown card being built',
      building.some(isImported) && 'an imported card being built',
      deck.length === 0 && 'an empty deck',
    ]),
    plan.crowd && top.kind !== 'placement' && onlyIdles && `a crowd at the limit on skipping, ${state.level}`,
  ];
  return places.filter(Boolean);
}
