// Hides a light behind whatever is solid in the world. The world may be drawn smaller than the
// lights, so they cannot share its depth buffer. Each light reads that, and compares itself.
//
// Both halves of a program include this. Where nothing is solid it does nothing.

#ifdef SOLID
VARYING vec3 veiled;  // where the world's layer has this point, times its depth; and that depth

#ifdef VERTEX
void veil() {
    vec2 inWorld = gl_Position.xy * overscan() / frame.overscan;
    veiled = vec3((inWorld + gl_Position.w) / 2.0, gl_Position.w);
}
#else
uniform sampler2D depths;

// A light fades out between these many times the depth of what is in front of it. The solid
// style has more slack, for the lights that lie on its walls.
const vec2 BY_SCENERY = vec2(1.02, 1.06), BY_WALLS = vec2(1.12, 1.35);

float unveiled() {
    float nearness = (1.0 - texture(depths, veiled.xy / veiled.z).r) / NEAR;  // 1 / its depth
    vec2 hidden = mix(BY_SCENERY, BY_WALLS, frame.solid * (1.0 - frame.outside));
    return clamp((hidden.y - veiled.z * nearness) / (hidden.y - hidden.x), 0.0, 1.0);
}
#endif

#else
void veil() {}
float unveiled() { return 1.0; }
#endif
