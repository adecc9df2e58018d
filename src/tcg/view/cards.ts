import { abilitiesOf } from '../board/abilities.js';
import { pilotsOf } from '../board/attachments.js';
import { priceOfAbility, priceOfAttacking, printedPrice } from '../board/prices.js';
import { amountOf, totalCost } from '../board/selection.js';
import { keywordList, statOf } from '../board/stats.js';
import type { Table } from '../board/table.js';
import { homeArena } from '../board/units.js';
import { type Ability, keywordOf } from '../model/ability.js';
import type { Arena } from '../model/card.js';
import { type InPlay, scopeOf } from '../model/state.js';
import type { AbilityView, EquipmentView, LocationView, PilotView, UnitView } from '../model/view.js';
import { abilityText } from '../wording/abilities.js';
import { saidOf } from '../wording/references.js';

/* Cards in play, which look the same to everyone. */

function abilityView(table: Table, card: InPlay, of: Ability, ability: number): AbilityView {
  const text = card.presence === 'unit' ? abilityText(of) : saidOf(table.card(card), abilityText(of));
  const keyword = keywordOf(of) ?? null;
  if (of.kind === 'activated' || of.kind === 'play') {
    const value = of.shorthand ? amountOf(table, scopeOf(card), of.shorthand.value) : keyword && 1;
    const [force, forceNow] = [printedPrice(table, card, of), priceOfAbility(table, card, of, ability)];
    return { ability, kind: 'activated', keyword, value, force, forceNow, text };
  }
  const value = of.kind === 'keyword' ? of.value : keyword && 1;
  const force = of.kind === 'equip' ? of.force : 0;
  return {
    ability,
    kind: of.kind === 'triggered' ? 'triggered' : 'static',
    keyword,
    value,
    force,
    forceNow: force,
    text,
  };
}

function abilityViews(table: Table, card: InPlay): AbilityView[] {
  return abilitiesOf(table, card).map((ability, index) => abilityView(table, card, ability, index));
}

function countersOn({ counters = {} }: InPlay): NonNullable<UnitView['counters']> {
  return Object.entries(counters).map(([name, count]) => ({ name, count }));
}

function pilotView(table: Table, pilot: InPlay): PilotView {
  const { tapped, damage, under } = pilot;
  return { ...table.ref(pilot), tapped, damage, under: under.map((copy) => table.ref(copy)) };
}

/** @param anyPilots Whether its side has a pilot aboard any unit, which spares most tables the search. */
export function unitView(table: Table, unit: InPlay, anyPilots: boolean): UnitView {
  const stats = table.stats(unit);
  const view: UnitView = {
    id: unit.id,
    card: unit.card,
    name: table.name(unit),
    zone: unit.zone,
    arena: homeArena(table, unit),
    tapped: unit.tapped,
    damage: unit.damage,
    cost: totalCost(table, unit),
    speed: statOf(stats, 'speed'),
    power: statOf(stats, 'power'),
    health: statOf(stats, 'health'),
    keywords: keywordList(stats.keywords),
    statuses: [...stats.statuses],
    abilities: abilityViews(table, unit),
    under: unit.under.map((copy) => table.ref(copy)),
    pilots: anyPilots ? pilotsOf(table, unit).map((pilot) => pilotView(table, pilot)) : [],
  };
  const attackCost = priceOfAttacking(table, unit);
  if (attackCost > 0) view.attackCost = attackCost;
  if (unit.counters) view.counters = countersOn(unit);
  if (unit.owner !== unit.seat) view.owner = unit.owner;
  return view;
}

export function equipmentView(table: Table, equipment: InPlay): EquipmentView {
  return {
    ...table.ref(equipment),
    on: table.find(equipment.host)?.id ?? null,
    abilities: abilityViews(table, equipment),
  };
}

export function locationView(table: Table, location: InPlay): LocationView {
  const placed = { seat: location.seat, arena: location.zone as Arena, abilities: abilityViews(table, location) };
  return { ...table.ref(location), ...placed, ...(location.counters && { counters: countersOn(location) }) };
}
