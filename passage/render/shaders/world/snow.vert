// Snowflakes, in a box about the eye that repeats along the ground.

#include "world/speck.glsl"

const float BOX = CLOUD_TILE / 6.0;
const float RADIUS = 0.07, LARGEST = 0.004;  // m, and rad
const float LIGHT = 0.9;
const float BLUR = 1.0 / 120.0;  // s of travel that a flake is drawn out over

void main() {
    vec4 luck = chance(9000 + gl_VertexID / 3);
    vec3 fallen = vec3(passes(0.008), passes(0.017 + 0.016 * luck.w), 0.0);
    vec3 eye = vec3(frame.over.z, frame.height, frame.over.w) / BOX;
    vec3 point = (fract(luck.xyz - fallen - eye) - 0.5) * BOX;
    point.xz += 0.5 * direction(TAU * (passes(0.15) + 9.0 * luck.w));
    float range = length(point);
    float light = frame.snow * smoothstep(1.0, 4.0, range) * (1.0 - smoothstep(0.35, 0.5, range / BOX));
    light *= step(-frame.height, point.y);
    vec3 colour = mix(frame.lowSky, vec3(1.0), 0.7) * (LIGHT * light);
    speck(point, frame.velocity * (frame.rate * BLUR), min(RADIUS / range, LARGEST), colour);
}
