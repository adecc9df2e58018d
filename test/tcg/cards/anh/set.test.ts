import './battle-cards.js';
import './battle-rulings.js';
import './characters.js';
import './missions.js';
import './space-and-ground.js';
