// What every shader starts from: the frame, the projection and chance.
//
// The words that the shaders use:
//
//   station  A cross-section of the tunnel. They lie STEP metres apart; each has a tie, and every
//            second one a hoop.
//   row      A station's line in the table of those now in sight. It changes with the table.
//   number   A station's count from the start of the ride, modulo STATION_CYCLE. It never changes,
//            so patterns along the tunnel go by it.
//   place    A position along the tunnel, counted in rows, with a fraction.
//   reach    How far along the tunnel one sees, in rows.
//   notch    One of NOTCHES even directions round a station. Every polygon's sides face notches.
//
//       row     7     8     9    10    11
//               |-----O--->-|-----O-----|      O  a hoop
//                         ^ the car, at place 8.7
//
// Lengths are in metres. Points are relative to the eye, so no number grows as the ride goes on.
// Frame, Station and the constants in capitals that no shader declares come from constants.py.

layout(std140) uniform Block { Frame frame; };  // GLSL 1.40 gives a block no instance name

const float TAU = 6.2831853;
const float NEAR = 0.1;
const float SHUTTER = 1.0 / 170.0;  // s of movement that a frame shows as a streak

vec4 project(vec3 point) {
    float depth = dot(point, frame.forward);
    vec2 across = vec2(dot(point, frame.right), dot(point, frame.up));
    return vec4(across * frame.lens, depth - 2.0 * NEAR, depth);
}

// How far the car moves while the shutter is open.
float streak() {
    return frame.speed * frame.rate * SHUTTER;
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
