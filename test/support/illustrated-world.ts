/** A tenth of a second of silence. */
function wave() {
  const header = '5249464644030000 57415645 666d7420 10000000 01000100 401f0000 401f0000 01000800 64617461 20030000';
  return Buffer.concat([Buffer.from(header.replaceAll(' ', ''), 'hex'), Buffer.alloc(800, 128)]);
}

export const ILLUSTRATED = {
  'game.yaml': 'title: Pictures\n',
  'rooms.yaml':
    '- { id: hall, exits: { north: yard } }\n- id: yard\n  name: Yard\n  image: Yard.svg\n  sound: assets/wind.wav\n',
  'assets/yard.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="240" onload="alert(1)"><script>alert(2)</script><rect width="600" height="240" fill="#467"/><circle cx="450" cy="80" r="40" fill="#fd8"/></svg>',
  'assets/wind.wav': wave(),
};

/** Runs in the page, and counts the sounds that really begin. */
export function hearSounds() {
  const { play } = HTMLMediaElement.prototype;
  globalThis.soundsPlayed = 0;
  HTMLMediaElement.prototype.play = function () {
    return play.call(this).then(() => void globalThis.soundsPlayed++);
  };
}
