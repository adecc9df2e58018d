import { type Client, ok } from '../../test/support/client.js';

interface Listed {
  id: string;
  name: string;
  side: string;
  type: string;
}

const HEADINGS = ['Name', 'Set', 'Number', 'Side', 'Type', 'Subtype', 'Cost', 'Speed', 'Power', 'Health'];

/** A set file from rows that are parted by bars. Each cell after Health is a line of the card's text. */
export function setFileOf(rows: string): string {
  const tabbed = rows.replace(/.+/g, (row) => {
    const cells = row.split('|');
    return [...cells.slice(0, HEADINGS.length), cells.slice(HEADINGS.length).join('|')].join('\t');
  });
  return [...HEADINGS, 'Text'].join('\t') + tabbed;
}

/** Invented cards, with all that a set file can bring. */
export const SET_FILE = setFileOf(`
Gravel Hauler|ROTS|1|N|Ground|Transport|2|30|3|5|Armor
Marshal Quill (A)|ROTS|2|N|Character|Soldier|4|40|4|4|Pay 1 Force -> Evade 1
Marshal Quill (B)|OUT|1|N|Character|Soldier|6|50|5|5|Pay 1 Force -> Deflect 1|Lucky 1
Marshal Quill (C)|OUT|2|N|Character|Soldier|3|30|2|4|Hidden Cost 1
Ridge Spotter|OUT|3|N|Ground|Scout|3|50|3|3|Accuracy 1, Critical Hit 2
Rusty Mortar|OUT|4|N|Ground|Artillery|2|50|4|3|Accuracy -1|Ion Cannon 3
Quarry Crusher|OUT|5|N|Ground|Droid|5|50|7|4|Overkill
Dice Hermit|OUT|6|N|Character|Gambler|3|50|3|3|Lucky 1|Lucky 2
Spark Eel|OUT|7|N|Ground|Creature|3|50|2|3|Stun 3
Thorn Warden|OUT|8|N|Character|Guard|3|20|3|5|Stun 2|Pay 1 Force -> Retaliate 3
Bramble Hound|OUT|9|N|Ground|Creature|3|10|1|4|Retaliate 2|Critical Hit 1|Accuracy 1
Loyal Porter|OUT|10|N|Character|Droid|2|10|1|5|Intercept
Mirror Skiff|OUT|11|N|Space|Starfighter|3|10|2|4|Deflect 1
Mist Runner|OUT|12|N|Space|Starfighter|3|60|2|2|Evade 1|Shields 1
Dusk Barge|OUT|13|N|Space|Capital Ship|5|20|4|5|Bombard 3|Shields 1
Night Heron (A)|OUT|14|N|Space|Starfighter|9|60|6|6|Hidden Cost 4
Night Heron (B)|OUT|15|N|Space|Starfighter|6|30|4|4|Hidden Cost 2|Hidden Cost 3
Hired Corsair|OUT|16|N|Space|Transport|4|40|3|4|Pay 1 Force -> Bombard 2|Pay 1 Force -> Shields 1|Pay 2 Force -> Lucky 1
Toll Cannon|OUT|17|N|Ground|Artillery|4|30|3|4|Pay 1 Force -> Ion Cannon 4|Pay 1 Force -> Armor|Pay 0 Force -> Accuracy 1
Pit Duelist|OUT|18|D|Character|Dark Jedi|5|60|6|4|Pay 1 Force -> Overkill|Pay 1 Force -> Critical Hit 2|Pay 1 Force -> Stun 2
Lantern Monk|OUT|19|L|Character|Jedi Knight|4|20|3|4|Tap -> Evade 2|Pay 1 Force -> Intercept
Picket Drone|OUT|20|D|Space|Droid Starfighter|2|10|1|3|Tap -> Intercept|Tap -> Retaliate 2
Glass Sentry|OUT|21|L|Ground|Clone Soldier|3|10|2|4|Pay 1 Force, Tap -> Deflect 2
Shifting Swarm|OUT|22|N|Ground|Creature|3|40|*|*|Its power and health equal the number of cards in your hand.
Nameless Drifter|OUT|23|N|Character|Alien|*|*|*|3|Pay 1 Force -> Hidden Cost 1
Ambush Crawler|OUT|24|N|Ground|Tank|6|40|5|4|Hidden Cost 3|Overkill
Cockpit Ace|OUT|25|N|Character|Pilot|2|30|2|2|[Pilot] Starfighter Pilot. The Starfighter gets:|Accuracy 1
Tax Collector|OUT|26|N|Character|Alien|2|30|3|3|Upkeep: Pay 1 Force.|Bounty: Draw a card.|Shields 1
Sudden Squall|OUT|27|N|Battle||||||Pay 2 Force -> Each unit in the rain gets -1 power.
Long Errand|OUT|28|N|Mission||1||||Draw as many cards as you have Porters.
Salt Flats|OUT|29|N|Location|Ground|2||||Creatures here get +10 speed.
Spare Visor|OUT|30|N|Equipment|Helmet|1||||Equip: Pay 1 build point.|Accuracy 1
Cloud Hopper|OUT|31|N|Space/Ground|Transport|3|40|3|3|Shields 1
Odd Token|OUT|32|N|Omen||1||||Nobody knows what this does.
Siege Kite|OUT|33|N|Space|Drone|0|40|1|1|Pay 9 Force -> Bombard 1
Tumbleweed|OUT|34|N|Ground|Plant|0|20|1|1|
Shaak Tamer (A)|OUT|35|L|Character|Farmer|2|20|2|3|Lucky 1
Darth Tyranus (Z)|OUT|36|D|Character|Dark Jedi|5|50|4|4|Pay 2 Force -> Evade 2
Anakin Skywalker (Z)|OUT|37|L|Character|Jedi Padawan|4|50|4|3|Hidden Cost 2
Cliegg Lars (Z)|OUT|38|D|Character|Farmer|1|10|1|6|Armor
`);

/** The built-in decks that draw on the later sets, Dark and Light. */
export const LATER_DECKS = [
  ['sith-dark', 'jedi-light'],
  ['empire-dark', 'yavin-light'],
  ['hunters-dark', 'hoth-light'],
];

export async function importSet(api: Client, raw: string): Promise<{ id: string; cards: Listed[] }> {
  const set = ok(
    await api.send('POST', '/v1/card-sets', { raw, headers: { 'content-type': 'text/tab-separated-values' } }),
  );
  if (set.problems.length > 0) throw new Error(`The set file has problems: ${JSON.stringify(set.problems)}`);
  return set;
}

/** Every built-in card. */
export async function allCards(api: Client): Promise<Listed[]> {
  const cards = [];
  for (let cursor = ''; ; ) {
    const page = ok(await api.get(`/v1/cards${cursor}`));
    cards.push(...page.cards);
    if (page.next === null) return cards;
    cursor = `?cursor=${page.next}`;
  }
}

/** The seats and options of a game that mixes built-in cards with those of `SET_FILE`. Each deck starts with `rots-1`. */
export function importedDecks(setId: string) {
  const shared = ['rots-1', 'rots-2', 'out-1', 'out-6', 'out-8', 'out-9', 'out-11', 'out-14', 'out-16', 'out-22'];
  const unplayable = ['out-27', 'out-28', 'out-29', 'out-30', 'out-31'];
  const deck = (...own: string[]) => [
    ...[...shared, ...own].map((card) => ({ card, count: 3 })),
    ...unplayable.map((card) => ({ card, count: 1 })),
  ];
  return {
    seats: [
      { name: 'Rey', autoPass: true, deck: deck('out-18', 'Darth Tyranus (C)', 'Destroyer Droid Squad') },
      { name: 'Finn', autoPass: true, deck: deck('out-19', 'Anakin Skywalker (D)', 'Jedi Starfighter 3R3') },
    ],
    options: { format: 'open', cardSets: [setId], allowUnenforced: true },
  };
}
