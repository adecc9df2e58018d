import './space.js';
import './ground.js';
import './dark-characters.js';
import './light-characters.js';
import './neutral-characters.js';
import './battle-cards.js';
import './missions.js';
import './locations.js';
