// Noise of up to one 8-bit step, which breaks up the bands in a faint gradient.
// It is centred on zero, so black stays black.
float dither() {
    return (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) * (0.98 / 255.0);
}
