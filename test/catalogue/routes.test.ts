import './cards.js';
import './decks.js';
import './card-sets.js';
import './requests.js';
