// Noise of up to one 8-bit step, which breaks up the bands in a faint gradient.

// Steps across and up that never fall into a pattern: the R2 sequence.
float ditherPhase(vec2 pixel) {
    return dot(pixel, vec2(0.7548777, 0.5698403));
}

// Centred on zero, so black stays black.
float dither(float phase) {
    return (fract(phase) - 0.5) * (0.98 / 255.0);
}
