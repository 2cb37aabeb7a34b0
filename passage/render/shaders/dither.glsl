// Noise of up to one 8-bit step, which breaks up the bands in a faint gradient. It is centred on
// zero, so black stays black. Its steps across and up are the R2 sequence's, which has no pattern.

float dither(vec2 pixel) {
    return (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) * (0.98 / 255.0);
}
