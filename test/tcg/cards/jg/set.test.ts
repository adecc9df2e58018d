import './battle-cards.js';
import './characters.js';
import './missions.js';
import './space-and-ground.js';
