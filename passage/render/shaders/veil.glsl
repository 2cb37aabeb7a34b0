// What the solid style's walls hide. The view has no depth buffer, so the walls leave a small
// picture of how far away they are, and each light compares itself with that.
//
// Both halves of a program include this. In the other styles it does nothing.

// A range as that picture holds it, from 0 at the eye to 1 for the sky.
float remoteness(float range) {
    return range / (range + 30.0);
}

#ifdef SOLID
VARYING vec4 veiled;  // clip x, y and w; and remoteness

#ifdef VERTEX
void veil(float remote) {
    vec2 inMask = gl_Position.xy * overscan() / OVERSCAN;
    veiled = vec4((inMask + gl_Position.w) / 2.0, gl_Position.w, remote);
}
#else
uniform sampler2D mask;  // remoteness, and 1 where it is the floor's

float unveiled() {
    vec2 wall = texture(mask, veiled.xy / veiled.z).xy;
    return MIRROR == IN_FLOOR ? wall.y : clamp((wall.x - veiled.w) * 24.0 + 1.4, 0.0, 1.0);
}
#endif

#else
void veil(float remote) {}
float unveiled() { return 1.0; }
#endif
