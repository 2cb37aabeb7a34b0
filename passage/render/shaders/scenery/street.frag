// A street from far above: pools of lamplight, with headlights on one side and tail lights on the other.

#include "scenery/scenery.glsl"

in vec4 road;

const float LAMPLIGHT = 0.26, POOLS = 3.0;  // of its lamps; and how many there are to a cell
const float LANE = 0.13, BEAM = 0.035;  // the width of a lane and of a car's lights, in half widths
const float PLACES = 8.0;  // places for them in a cell
const float SPEED = 0.008;  // times a second that the traffic's pattern, which is 32 cells long, goes by

void main() {
    float across = abs(road.x) / LANE, way = sign(road.x), lane = min(floor(across), 1.0 + step(0.5, road.z));
    vec2 blur = vec2(fwidth(road.x), PLACES * fwidth(road.y)) + vec2(0.01, 0.1);
    float width = max(BEAM, blur.x), beam = max(1.0 - abs(across - lane - 0.55) * LANE / width, 0.0) * sqrt(BEAM / width);

    // The pattern of lit windows serves for the cars too.
    float along = PLACES * road.y + 256.0 * way * (passes(SPEED) + lane * passes(0.5 * SPEED));
    float row = floor(100.0 * road.w) + 7.0 * lane + 40.0 * way + 0.5;
    float there = textureLod(surfaces, vec2(along, row) / 256.0, log2(blur.y)).a;
    float car = mix(1.0 - abs(2.0 * fract(along) - 1.0), 0.6, min(blur.y, 1.0));
    vec3 beams = way > 0.0 ? mix(frame.lamps, vec3(1.0), 0.6) : frame.lamps * frame.lamps.rbb * vec3(1.0, frame.lamps.g, 1.0);
    vec3 lights = beams * (beam * min(0.22 + 3.0 * there * car, 1.0));

    float fade = 1.0 - road.x * road.x, pool = 2.0 * fract(POOLS * road.y) - 1.0;
    float lit = LAMPLIGHT * (0.5 + road.z) * (1.0 - 0.5 * pool * pool * max(1.0 - 0.5 * blur.y, 0.0));
    paint(frame.lamps * frame.lamps * lit, lights, kept(fade * fade));
}
