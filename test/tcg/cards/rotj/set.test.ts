import './battle-cards.js';
import './characters.js';
import './light-characters.js';
import './missions-and-locations.js';
import './space-and-ground.js';
