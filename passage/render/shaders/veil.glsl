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
// Remoteness; 1 where it is the floor; nothing; and the opacity, which multiplies the others.
uniform sampler2D mask;

const float SHARPNESS = 24.0, SLACK = 0.4;  // of the step from before a wall to behind it

float unveiled() {
    vec4 wall = texture(mask, veiled.xy / veiled.z);
    float behind = (veiled.w * wall.a - wall.x) * SHARPNESS - SLACK * wall.a;
    return MIRROR == IN_FLOOR ? wall.y : 1.0 - clamp(behind, 0.0, wall.a);
}
#endif

#else
void veil(float remote) {}
float unveiled() { return 1.0; }
#endif
