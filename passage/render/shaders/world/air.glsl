// The glow of the night air, and the bearings of things in the sky.

const float LOW_GLOW = 0.62, HIGH_GLOW = 0.15;  // of the sky's two colours, at their strongest
const float THINNING = 2.6;  // how quickly the low glow fades with altitude
const float BEHIND = 0.44;  // the share of the low glow that is left behind the rider
const float FAR = 4000.0;  // m at which the sky's parts are put, behind all else

// The level unit vector at a bearing from the way that the ride goes.
vec3 towards(float bearing) {
    return vec3(sin(bearing), 0.0, cos(bearing));
}

// `rise` is the sine of the altitude. The glow is strongest in the way that the ride goes.
vec3 airglow(float rise, float ahead) {
    float low = 1.0 / (1.0 + THINNING * rise), high = 1.0 - 0.6 * rise;
    low *= low;
    low *= low * mix(BEHIND, 1.0, 0.5 + 0.5 * ahead);
    vec2 shares = frame.airglow * vec2(LOW_GLOW * low, HIGH_GLOW * (1.0 + frame.dawn) * high * high * (1.0 - low));
    return frame.lowSky * shares.x + frame.highSky * shares.y;
}

// How much of this pixel lies within an edge that is so many radians away.
float coverage(float within) {
    return smoothstep(-0.9, 0.9, within / pixel());
}

// How much of a light at this altitude comes over the ranges and through the haze.
float clearOfGround(float rise) {
    float skyline = RANGE_HEIGHT * frame.ranges;
    return mix(1.0, smoothstep(0.75 * skyline, skyline + 0.08, rise), frame.ground);
}

#ifdef VERTEX
// Half of all directions, as a pyramid about the eye: the upper for a KIND of 1, the lower for -1.
vec3 onDome() {
    int face = gl_VertexID / 3, corner = gl_VertexID % 3;
    return corner == 2 ? UP * float(KIND) : towards(float((face + corner) % 4) * TAU / 4.0);
}
#endif
