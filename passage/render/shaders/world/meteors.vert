// A meteor shower. Each streak runs away from one spot of the sky, and swells and dies as it goes.

#include "world/speck.glsl"

const float RATE = 0.16;  // times a second that each falls
const float LIFE = 0.3;   // the share of that time for which it shows
const int FALLS = 6;      // after which it falls as it did before
const float TRAVEL = 0.42, TAIL = 0.2, RADIUS = 0.0024;  // rad

void main() {
    int number = gl_VertexID / 3;
    float turn = float(FALLS) * passes(RATE / float(FALLS)) + float(number) / float(METEORS);
    vec4 luck = chance(3000 + number * FALLS + int(turn) % FALLS);
    float age = min(fract(turn) / LIFE, 1.0), swell = 4.0 * age * (1.0 - age);

    vec3 radiant = normalize(towards(-frame.bearing) + 1.3 * UP);
    vec3 start = normalize(towards(3.0 * (luck.x - 0.5)) + UP * (0.32 + 0.4 * luck.y));
    vec3 way = normalize(start * dot(start, radiant) - radiant);
    vec3 head = start + way * (TRAVEL * age * (0.6 + 0.4 * luck.z));
    vec3 colour = mix(frame.highSky, vec3(1.0), 0.7) * (0.9 + 1.2 * luck.w);
    colour *= frame.meteors * swell * clearOfGround(head.y);
    speck(head * FAR, way * (-TAIL * swell * FAR), RADIUS, colour);
}
