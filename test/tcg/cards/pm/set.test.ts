import './battle-cards.js';
import './characters.js';
import './locations.js';
import './missions.js';
import './space-and-ground.js';
import './character-rulings.js';
