// Far fireworks. Each rocket opens softly into a ball of embers, which slow, sag and die.

#include "world/speck.glsl"

const float RATE = 0.17;  // times a second that each goes up
const int BURSTS = 5;     // after which it bursts as it did before
const vec2 SIZES = vec2(0.09, 0.19);  // rad
const float SAG = 0.06, RADIUS = 0.0021;  // rad
const float STREAK = 0.13;  // the share of its life that an ember is drawn out over

vec3 ember(vec3 way, float age) {
    return way * (1.0 - exp(-5.0 * max(age, 0.0))) - UP * (SAG * age * age);
}

void main() {
    int rocket = gl_VertexID / (3 * EMBERS), number = gl_VertexID / 3 % EMBERS;
    float turn = float(BURSTS) * passes(RATE / float(BURSTS)) + chance(rocket).x, age = fract(turn);
    vec4 luck = chance(4000 + rocket * BURSTS + int(turn) % BURSTS);
    vec3 centre = towards(2.2 * (luck.x - 0.5)) + UP * (0.2 + 0.22 * luck.y);

    // Turns of the golden angle spread the embers evenly over the ball.
    float rise = (2.0 * float(number) + 1.0) / float(EMBERS) - 1.0;
    vec3 way = towards(2.39996 * float(number) + TAU * luck.z) * sqrt(1.0 - rise * rise) + UP * rise;
    vec4 own = chance(number + 200 * rocket);
    way *= mix(SIZES.x, SIZES.y, luck.z) * (0.85 + 0.15 * own.x);

    vec3 colour = luck.w < 0.4 ? frame.lamps : luck.w < 0.7 ? frame.lowSky : frame.highSky;
    colour = mix(vec3(1.0), colour / max(colour.r, max(colour.g, colour.b)), min(0.4 + 2.0 * age, 0.9));
    float light = 2.2 * frame.fireworks * smoothstep(0.0, 0.12, age) * (1.0 - smoothstep(0.3, 0.6 + 0.4 * own.y, age));
    vec3 head = ember(way, age);
    speck((centre + head) * FAR, (ember(way, age - STREAK) - head) * FAR, RADIUS, colour * light);
}
