import './battle-cards.js';
import './bounty-hunters.js';
import './characters.js';
import './missions-and-locations.js';
import './neutral-characters.js';
import './space-and-ground.js';
