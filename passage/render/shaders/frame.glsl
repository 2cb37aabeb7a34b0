// What every shader starts from: the frame, the part being drawn, the projection and chance.
//
// The words that the shaders use:
//
//   station  A cross-section of the tunnel. They lie STEP metres apart.
//   row      A station's line in the table of those now in sight. It changes with the table, but
//            only by whole BARs, so a pattern that repeats within a bar can go by it.
//   rank     The greatest power of two, up to BAR, that divides a row. Each station has a tie,
//            those of rank 2 and up a hoop, and those of rank BEAT and up the stronger hoops.
//   position How far along the tunnel something is, counted in rows, with a fraction.
//   sight    How far along the tunnel one sees, in rows.
//   reach    How far its details go: rails, threads and walls.
//   notch    One of NOTCHES even directions round a station. Every polygon's sides face notches.
//   soft     Of the layers that may be smaller than the view: the world, its reflection and the
//            glow. They are upscaled, and the sharp layer's lights go on top: see parts.py.
//
//       row     7     8     9    10    11
//               |-----O--->-|-----o-----|      O  a hoop on the beat
//                         ^ the car, at position 8.7
//
// Lengths are in metres, and y is up. Points are relative to the eye, so no number grows as the
// ride goes on. Frame, Station and the constants that no shader declares come from constants.py.

layout(std140) uniform Block { Frame frame; };  // GLSL 1.40 gives a block no instance name

uniform ivec4 part;  // see Part in part.py
#define KIND part.x
#define COUNT part.y
#define MIRROR part.z
#define LAYER part.w
#define IS_SOFT (LAYER < SHARP)
#define IS_HALO (LAYER == GLOW || LAYER == TIGHT)

const float TAU = 6.2831853;
const float NEAR = 0.1;
const vec3 UP = vec3(0.0, 1.0, 0.0);
const vec4 NOWHERE = vec4(0.0, 0.0, 2.0, 1.0);  // a triangle with all its corners here is dropped

// The small layers may see a little more than the view.
float overscan() {
    return IS_SOFT ? frame.overscan : 1.0;
}

vec4 project(vec3 point) {
    float depth = dot(point, frame.forward);
    vec2 across = vec2(dot(point, frame.right), dot(point, frame.up));
    return vec4(across * frame.lens / overscan(), depth - 2.0 * NEAR, depth);
}

// The angle of one pixel of this layer, in the middle of the view.
float pixel() {
    vec3 isLayer = vec3(equal(ivec3(LAYER), ivec3(REFLECTION, WORLD, GLOW)));
    return frame.pixel * max(dot(frame.coarseness, isLayer), 1.0);
}

// Counts up at about this rate, and has a whole number to drop when the clock wraps.
float passes(float perSecond) {
    return frame.cycle * floor(perSecond * frame.period + 0.5);
}

// The unit vector at an angle from straight down, anticlockwise.
vec2 direction(float angle) {
    return vec2(sin(angle), -cos(angle));
}

// Four numbers from 0 to 1 that depend on nothing but n, on any GPU.
vec4 chance(int n) {
    uvec4 bits = uint(n + 1) * uvec4(0x9E3779B1u, 0x85EBCA77u, 0xC2B2AE3Du, 0x27D4EB2Fu);
    bits = (bits ^ (bits >> 15u)) * 0x2C1B3C6Du;
    bits = (bits ^ (bits >> 13u)) * 0x297A2D39u;
    return vec4(ivec4(bits >> 8u)) / 16777216.0;
}

// Of the nth vertex of a list of squares, each two triangles that wind the same way.
// The bits spell 00 01 10, 10 01 11.
vec2 squareCorner(int n) {
    return vec2((0x2C >> n % 6) & 1, (0x32 >> n % 6) & 1);
}

// Roughly the light that a display colour gives, as a share of white's.
float luminance(vec3 colour) {
    return dot(colour * colour, vec3(0.2126, 0.7152, 0.0722));
}
