import { capitalized, counted } from '../../engine/prose.js';
import { ARENAS } from '../model/card.js';
import type { Ban, Entry, Rule, RuleOf } from '../model/rule.js';
import type { Condition, Player } from '../model/selectors.js';
import { conditionText } from './conditions.js';
import { modifiedText, moreOrLess, type Quote, saidOfEvery } from './modifiers.js';
import { arenaName, modeName, playerDoes, playerName, stepName, whose } from './nouns.js';
import { controllerOf } from './reader.js';
import { cardNoun, everyOf, oneOf } from './selectors.js';

type PlainRule = Exclude<Rule, { kind: 'replace' }>;

const BANS: Readonly<Record<Exclude<Ban, Entry>, string>> = {
  stacking: 'stack a card from the hand or build zone, or rearrange a stack',
  'battle-cards': 'play Battle cards',
  abilities: 'activate abilities',
  spending: 'spend build points',
  bounty: 'earn Bounty',
  losing: 'lose the game',
};

function banText({ what, cards, arena }: RuleOf<'forbid'>): string {
  const [which, where] = [cardNoun(cards, 'cards'), arena ? arenaName(arena) : 'an arena'];
  if (what === 'deploying') return `deploy ${which} to ${where}`;
  if (what === 'advancing') return `move ${which} from the build zone to ${where}`;
  return what === 'placing' ? `put ${which} into ${where} from elsewhere` : BANS[what];
}

function attackRuleText({ may, attackers, defenders, power, mode }: RuleOf<'attack'>): string {
  const whom = Object.keys(defenders).length > 0 ? ` ${oneOf(defenders)}` : '';
  const terms = `${mode ? ` by ${modeName(mode)}` : ''}${power === undefined ? '' : `, with ${power} in place of its printed power`}`;
  if (may === 'can') return `${everyOf(attackers)} can also attack ${oneOf(defenders)}${terms}`;
  return saidOfEvery(attackers, `${may} attack${whom}${terms}${may === 'must' ? ' if it can' : ''}`);
}

function eitherPlayers(player: Player | undefined): string {
  return player ? whose(player) : "either player's";
}

/** "1 counter less". */
export function priceText({ change }: RuleOf<'deploy-cost'>): string {
  return change === 'free' ? 'no counters' : `${counted(Math.abs(change), 'counter')} ${change < 0 ? 'less' : 'more'}`;
}

function deployCostText(rule: RuleOf<'deploy-cost'>): string {
  const { types = [...ARENAS] } = rule.cards;
  const verb = types.every((type) => type === 'mission') ? 'are completed' : 'deploy';
  return `${eitherPlayers(rule.player)} ${cardNoun({ ...rule.cards, types }, 'cards')} ${verb} for ${priceText(rule)}`;
}

export function provisoText(condition: Condition | undefined): string {
  if (condition?.kind === 'during') return ` during ${stepName(condition.step)}`;
  return condition ? ` while ${conditionText(condition)}` : '';
}

function bareRuleText(rule: PlainRule, quote: Quote): string {
  switch (rule.kind) {
    case 'modify':
      return modifiedText(rule.units, rule.modifiers, quote);
    case 'control':
      return "the chosen cards are controlled by this card's player";
    case 'stacks-under':
      return `this card may be deployed beneath ${oneOf(rule.units)}, where it stays and does not count toward the four cards of a stack`;
    case 'blank':
      return `${everyOf(rule.units)} has no abilities`;
    case 'attack':
      return attackRuleText(rule);
    case 'double':
      return {
        damage: `damage from ${everyOf(rule.units)} is doubled before prevention`,
        counters: `each damage counter put on ${oneOf(rule.units)} brings one extra counter`,
        healing: `${playerDoes(controllerOf(rule), 'heal')} twice as much damage on ${everyOf(rule.units)}`,
      }[rule.what];
    case 'extra-draws':
      return `${rule.player ? playerDoes(rule.player, 'draw') : 'each player draws'} ${counted(rule.count, 'extra card')} for ${rule.player === 'you' ? 'your' : 'their'} build step`;
    case 'victory':
      return `${playerDoes(controllerOf(rule), 'win')} the game`;
    case 'open-hand':
      return `${whose(rule.player)} hand lies face up`;
    case 'shows-draws':
      return `${playerDoes(rule.player, 'show')} every card that ${rule.player === 'you' ? 'you' : 'they'} draw`;
    case 'retreats-first':
      return `${whose(rule.player)} retreat step comes first`;
    case 'deploy-cost':
      return deployCostText(rule);
    case 'battle-card-cost':
      return `${eitherPlayers(rule.player)} Battle cards take ${moreOrLess(rule.force, 'Force')}`;
    case 'no-damage-from':
      return `damage from ${capitalized(rule.type)} units is prevented`;
    case 'build-face-up':
      return `${playerDoes(rule.player, 'show')} every card being built`;
    case 'forbid':
      return `${rule.player ? `${playerName(rule.player)} cannot` : 'nobody can'} ${banText(rule)}`;
    case 'battle-order':
      return `the battles are fought in the order ${rule.arenas.map(capitalized).join(', ')}`;
  }
}

/** Any rule but a replacement, which holds effects. */
export function plainRuleText(rule: PlainRule, quote: Quote): string {
  const text = bareRuleText(rule, quote);
  return rule.kind === 'victory' && rule.while
    ? `${text} as soon as ${conditionText(rule.while)}`
    : text + provisoText(rule.while);
}
