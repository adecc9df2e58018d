import { CARDS_BY_NAME } from '../cards/catalogue.js';
import type { Side } from '../model/card.js';
import type { DeckEntry } from './list.js';

export interface BuiltInDeck {
  id: string;
  name: string;
  side: Side;
  summary: string;
  cards: DeckEntry[];
}

function cards(counts: Readonly<Record<string, number>>): DeckEntry[] {
  return Object.entries(counts).map(([name, count]) => {
    const card = CARDS_BY_NAME.get(name);
    if (!card) throw new Error(`A built-in deck lists ${name}, which is not in the catalogue.`);
    return { card: card.id, count };
  });
}

export const BUILT_IN_DECKS: readonly BuiltInDeck[] = [
  {
    id: 'starter-dark',
    name: 'Army of the Separatists',
    side: 'dark',
    summary: 'Droids in every arena, led by Darth Tyranus and Jango Fett, whose versions stack.',
    cards: cards({
      'Darth Tyranus (C)': 3,
      'Destroyer Droid Squad': 4,
      'Droid Starfighter Wing': 4,
      'Droid Starfighter Squadron': 4,
      'Droid Starfighter DFS-4CT': 2,
      'Geonosian Fighter': 2,
      'Slave I (A)': 2,
      'Techno Union Starship': 2,
      'Battle Droid Squad': 3,
      'Walking Droid Fighter': 3,
      'Commerce Guild Droid 81': 2,
      'Geonosian Squad': 2,
      'Darth Tyranus (B)': 2,
      'Jango Fett (D)': 2,
      'Jango Fett (B)': 2,
      'Super Battle Droid 8EX': 3,
      'Darth Tyranus (A)': 2,
      'Zam Wesell (B)': 2,
      'Strength of Hate': 3,
      "Tyranus's Gift": 2,
      'Surge of Power': 2,
      "Pilot's Dodge": 3,
      'Target the Senator': 2,
      "Hero's Dodge": 2,
    }),
  },
  {
    id: 'starter-light',
    name: 'Guardians of the Republic',
    side: 'light',
    summary: 'Starfighters and clones, led by Anakin and Obi-Wan, who stack and spend Force to evade.',
    cards: cards({
      'Jedi Starfighter 3R3': 4,
      'Anakin Skywalker (D)': 3,
      'Naboo Starfighter Squadron': 2,
      'Republic Cruiser': 2,
      'N-1 Starfighter': 2,
      "Obi-Wan's Starfighter (A)": 2,
      'Republic Assault Ship': 2,
      'Clone Platoon': 4,
      'Clone Squad': 3,
      'Jedi Patrol': 3,
      'AT-TE Walker 23X': 2,
      'Speeder Bike Squadron': 2,
      'Anakin Skywalker (B)': 2,
      'Obi-Wan Kenobi (C)': 2,
      'Obi-Wan Kenobi (B)': 2,
      'Padme Amidala (D)': 2,
      'Clone Warrior 5/373': 3,
      'Naboo Security Guard': 2,
      "Windu's Solution": 3,
      "Yoda's Intervention": 2,
      'Master and Apprentice': 2,
      "Pilot's Dodge": 3,
      'Jedi Council Summons': 2,
      "Seek the Council's Wisdom": 2,
      'Wedding of Destiny': 2,
    }),
  },
  {
    id: 'blockade-dark',
    name: 'The Blockade',
    side: 'dark',
    summary: 'Diplomats win the race for build points, then capital ships bombard the Ground from Space.',
    cards: cards({
      'Trade Federation Battleship': 3,
      'Trade Federation War Freighter': 3,
      'Techno Union Starship': 3,
      'Droid Control Ship': 1,
      'Droid Starfighter Wing': 4,
      'Droid Starfighter Squadron': 4,
      'Destroyer Droid Squad': 4,
      'Commerce Guild Droid Platoon': 2,
      'Commerce Guild Droid 81': 3,
      'Walking Droid Fighter': 3,
      'Battle Droid Squad': 3,
      'San Hill (A)': 2,
      'Wat Tambor (A)': 2,
      'Darth Tyranus (C)': 2,
      'Geonosian Warrior': 2,
      'Darth Sidious (A)': 2,
      'Super Battle Droid 8EX': 4,
      "Pilot's Dodge": 3,
      'Strength of Hate': 2,
      "Tyranus's Gift": 2,
      "Tyranus's Wrath": 2,
      'Starship Refit': 2,
      'Plot the Secession': 2,
    }),
  },
  {
    id: 'clones-light',
    name: 'The Clone Army',
    side: 'light',
    summary: 'Kaminoans and officers make clones cheap, fast and strong, and the fallen are hatched again.',
    cards: cards({
      'Clone Officer': 4,
      'Clone Warrior 5/373': 4,
      'Clone Warrior 4/163': 4,
      'Lama Su (A)': 2,
      'Taun We (A)': 2,
      'Yoda (B)': 2,
      'Clone Platoon': 4,
      'Clone Squad': 4,
      'AT-TE Walker 71E': 3,
      'Republic Attack Gunship UH-478': 3,
      'Elite Jedi Squad': 2,
      'Republic Assault Ship': 2,
      'Naboo Starfighter Squadron': 4,
      'Jedi Starfighter 3R3': 4,
      'Bravo N-1 Starfighter': 4,
      "Anakin's Inspiration": 2,
      'Master and Apprentice': 3,
      "Yoda's Intervention": 3,
      "Pilot's Dodge": 2,
      'Hatch a Clone': 2,
    }),
  },
];
