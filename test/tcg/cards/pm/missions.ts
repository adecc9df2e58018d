import { names } from '../../scene.js';
import { eachCard } from '../each-card.js';
import { damage } from '../props.js';
import { completing, reserve } from '../sr/staging.js';

eachCard('pm', (card) => card.type === 'mission' && card.unenforced.length === 0, {
  'Gas Attack'(t, name) {
    const table = completing(
      name,
      { units: ['Clerk', 'Robot', reserve('Monk')] },
      { units: ['Cook', 'Wagon'] },
      [4, 4, 4, 4, 4, 3, 6, 1, 6],
    );
    t.same(damage(table, 'Clerk', 'Cook', 'Robot', 'Monk', 'Wagon'), [4, 2, 0, 0, 0]);
  },
  'Melt Your Way In'(t, name) {
    const table = completing(
      name,
      { units: ['Wagon'], locations: ['Mos Espa'] },
      { locations: ['Theed Royal Palace'] },
    );
    t.same(table.options(), ['Mos Espa', 'Theed Royal Palace']);
    t.same(names(table.choose('Theed Royal Palace').light.discard), ['Theed Royal Palace']);
  },
});
