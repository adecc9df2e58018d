import './battle-cards.js';
import './dark-characters.js';
import './missions.js';
import './other-characters.js';
import './space-and-ground.js';
