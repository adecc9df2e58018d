import { counted, listed } from '../../../engine/prose.js';
import type { Duration, Keyword, Modifier, Rule, Status } from '../ability.js';
import { KEYWORD_NAMES, takesValue } from '../keywords.js';
import { capitalized, cardNoun, conditionText, everyOf, playerDoes, signed } from './nouns.js';

const STATUSES: Readonly<Record<Status, string>> = {
  invulnerable: 'has all damage to it prevented',
  unattackable: 'cannot be attacked',
  pinned: 'cannot leave in a retreat step',
  commandeered: 'may have its next attack aimed by its opponent at its own side',
};

export const DURATIONS: Readonly<Record<Duration, string>> = {
  attack: 'during this attack',
  turn: 'for the rest of the turn',
};

export function keywordText({ keyword, value }: { keyword: Keyword; value: number }): string {
  return takesValue(keyword) ? `${KEYWORD_NAMES[keyword]} ${value}` : KEYWORD_NAMES[keyword];
}

/** "has +1 power and Critical Hit 1". */
export function modifiersText(modifiers: readonly Modifier[]): string {
  const gains: string[] = [];
  const clauses: string[] = [];
  for (const modifier of modifiers) {
    if (modifier.kind === 'keyword') gains.push(keywordText(modifier));
    else if (modifier.kind === 'stat') gains.push(`${signed(modifier.change)} ${modifier.stat}`);
    else if (modifier.kind === 'status') clauses.push(STATUSES[modifier.status]);
    else clauses.push(`needs ${modifier.force} extra Force to activate an ability`);
  }
  return listed(gains.length > 0 ? [`has ${listed(gains)}`, ...clauses] : clauses);
}

export function ruleText(rule: Rule): string {
  switch (rule.kind) {
    case 'modify': {
      const proviso = rule.while ? ` while ${conditionText(rule.while)}` : '';
      return `${everyOf(rule.units)} ${modifiersText(rule.modifiers)}${proviso}`;
    }
    case 'deploy-cost': {
      const counters = counted(Math.abs(rule.change), 'counter');
      return `either player's ${cardNoun(rule.cards, 'cards')} deploy for ${counters} ${rule.change < 0 ? 'less' : 'more'}`;
    }
    case 'battle-card-cost':
      return `playing a Battle card takes ${rule.force} extra Force`;
    case 'no-damage-from':
      return `damage from ${capitalized(rule.type)} units is prevented`;
    case 'build-face-up':
      return `${playerDoes(rule.player, 'show')} every card being built`;
  }
}
