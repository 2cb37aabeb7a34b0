// What is the same for every vertex of a frame. renderer.py fills it in this order.
//
// Lengths are in metres. A "place" is a position along the tunnel, counted in rows of the table of
// stations. Points are relative to the eye, so no number here grows with the length of the ride.

// Constants in capitals that no shader declares come from constants.py.

struct Frame {
    vec3 eye;     float place;
    vec3 right;   float widening;
    vec3 up;      float speed;      // m/s
    vec3 forward; float alignment;

    vec2 lens;     // from the tangent of an angle to clip space
    float pixel;   // the angle of one pixel
    float cycle;   // 0 to 1 in two minutes; whatever moves by it makes whole turns
    float first;   // the number of the table's first station, modulo STATION_CYCLE
    float reach;   // how far along the tunnel one sees, in stations
    float behind;  // 1 if the tunnel behind the car is drawn too, else 0
    float rate;    // seconds of ride in a second

    float glow;     // 1 at --glow 100
    float halos;    // the width of halos in this style and detail; 1 at most
    float wire;     // 1 in that style, else 0
};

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
