// Plays synthesised notes. Which notes make which sound is decided in Go.

/** @type {AudioContext | undefined} */
let audio;

/**
 * Plays one note that slides in pitch and dies away. Times are in seconds.
 * @param {OscillatorType} wave
 * @param {number} fromHertz
 * @param {number} toHertz
 * @param {number} delay
 * @param {number} length
 * @param {number} volume
 */
export function note(wave, fromHertz, toHertz, delay, length, volume) {
  try {
    audio ??= new AudioContext();
    // After a call or an alarm, iOS leaves it "interrupted". It refuses to resume until that is over.
    if (audio.state !== "running") audio.resume().catch(() => {});
    const start = audio.currentTime + delay;
    const voice = new OscillatorNode(audio, { type: wave });
    voice.frequency.setValueAtTime(fromHertz, start).exponentialRampToValueAtTime(toHertz, start + length);
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.005)
      .exponentialRampToValueAtTime(0.001, start + length);
    voice.connect(loudness).connect(audio.destination);
    voice.start(start);
    voice.stop(start + length);
  } catch {
    // Without sound the game is the same.
  }
}
