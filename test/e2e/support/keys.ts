const mac = process.platform === 'darwin';

/** On a Mac these are not Command with Home and End. */
export const TO_TOP = mac ? 'Meta+ArrowUp' : 'Control+Home';
export const TO_BOTTOM = mac ? 'Meta+ArrowDown' : 'Control+End';
