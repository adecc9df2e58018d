import type { Game } from './api/shapes.js';
import { el, fill, part } from './dom.js';

export const BATTLE_RULE =
  'In a battle each side flips a coin: its own faction adds 3 to its pair, and the other takes 3 away. The higher total takes both pairs.';
export const CONTEST_RULE =
  'Both players have the same unique unit in battle, and only one may stay. The higher total of build cost and bid wins, and Dark wins a tie. The winner pays its bid, and the other unit retreats.';

const MATCHING = [
  'Whoever holds most tiles at the end wins.',
  'Turn over two tiles. If they match, you keep them and go on. If not, the turn passes.',
  'Straight after a match you may end your turn with a battle, against a player who holds a pair of the other faction.',
  BATTLE_RULE,
];

function cardGame(level: string): string[] {
  return [
    'You win at the end of a turn in which only you have units in two of the three arenas: Space, Ground and Character.',
    level !== 'beginner' &&
      'You start with units of a total cost of up to 30. Each turn gives you 4 Force, which pays for abilities and Battle cards.',
    level === 'complete' &&
      'Each turn one die gives both players build points. Put them on cards from your hand, and deploy a card once it has as many counters as its cost.',
    'In each arena the fastest unit attacks first. It rolls a die for each point of power, and each 4 or more is 1 damage. A unit is discarded when its damage reaches its health.',
    level !== 'beginner' &&
      'Between attacks you get chances to play. Auto-pass skips those in which you have no play. “Pass for this turn” skips the rest, until your opponent plays something or a unit of yours is in danger.',
    'Along the foot of a unit are its speed, power and health. Click any card to read it: only the buttons in the panel make a move.',
  ].filter((line) => line !== false);
}

/** Puts the rules, in a few lines, behind the masthead's button. */
export function mountHelp(game: Game): void {
  const [goal, ...rest] =
    game.ruleset === 'tcg' ? cardGame(game.options.level) : game.ruleset === 'battle-matching' ? MATCHING : [];
  fill(
    part('rules'),
    el('p', {}, el('strong', {}, goal)),
    rest.map((line) => el('p', {}, line)),
  );
  part('ask-help').hidden = goal === undefined;
  const dialog = part<HTMLDialogElement>('help');
  part('ask-help').addEventListener('click', () => dialog.showModal());
  part('close-help').addEventListener('click', () => dialog.close());
}
