import type { Shorthand } from '../engine/ruleset.js';
import type { MatchingEvent } from './events.js';
import type { Matching } from './ruleset.js';
import { faceOf } from './state.js';

/** A face is most of a flip's bytes, and the log needs only its pair's number. */
export const shorthand: Shorthand<Matching> = {
  shorten: (event) => ('face' in event ? { ...event, face: event.face.pair } : event),
  restore: (stored, state) =>
    ('face' in stored ? { ...stored, face: faceOf(state, stored.face as number) } : stored) as MatchingEvent,
};
