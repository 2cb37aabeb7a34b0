// Which stations are in sight, and how brightly each part of the tunnel is lit there.

#include "ride/stations.glsl"

// See hushed(). Each is the value at which hushing begins, and that at which it is complete.
const vec2 OFTEN = vec2(2.2, 2.7), VERY_OFTEN = vec2(4.0, 5.0);  // a second
const vec2 FAST = vec2(0.6, 1.25), VERY_FAST = vec2(1.5, 2.6);  // views a second
const vec2 LARGE = vec2(0.05, 0.12);  // views

// Seen round a bend, a thing counts as this much more frequent, and this much larger.
const float ASIDE_OFTENER = 0.6, ASIDE_LARGER = 1.5;

// See steadied().
const vec2 SWINGING = vec2(0.05, 0.22);  // views a second
const vec2 SMALL = vec2(0.2, 0.11);  // rad
const float STEADY = 0.1;  // a luminance

// The nth row in sight, of those that are `offset` past a multiple of `stride`. A count that
// was rounded up may run past the table, and so out of sight.
int rowInSight(int n, int stride, int offset, float behind) {
    int row = int(frame.position - behind) + stride - offset;
    return min(row - row % stride + offset + n * stride, textureSize(stations, 0).y - 2);
}

float rank(int row) {
    return float((row | BAR) & -(row | BAR));
}

// 1 at the car, and 0 so many rows ahead of it and behind it.
float inSight(float position, float ahead, float behind) {
    float x = position - frame.position;
    x = min(max(x / ahead, -x / max(behind, 0.001)), 1.0);
    return 1.0 - x * x * (3.0 - 2.0 * x) * x;
}

// The same for what is drawn as far as one sees.
float inSight(int row) {
    return inSight(float(row), frame.sight, HINDSIGHT * frame.sight);
}

// The same for a detail. Those go behind the car only as far as the rider looks back.
float inReach(float position, float share) {
    return inSight(position, share * frame.reach, share * frame.back);
}

// Light that overtakes the car and runs on ahead: 0 to 1, with a short head and a long tail.
float pulse(Station s) {
    float x = fract(s.phrase - passes(0.6));
    float tail = x * x * x;
    return 2.2 * s.pulses * tail * tail * (1.0 - smoothstep(0.85, 1.0, x));
}

// A regular row seems to run backwards once more than half its spacing passes in a frame. So at
// 30 frames a second every other member fades out, and then every other one of those.
float unstrobed(int row, Station s) {
    return smoothstep(1.0, 1.35, rank(row) * STEP * 15.0 / (s.speed * frame.rate));
}

float between(vec2 ends, float value) {
    return smoothstep(ends.x, ends.y, value);
}

// WCAG allows three flashes a second, and more only over a quarter of any 10 degrees of the view.
// This returns how far a thing must be hushed, that is dimmed and thinned, from 0 to 1. It is
// hushed if it comes often and sweeps quickly, or if it comes very often and is large. At a high
// frame rate it is also hushed if it is very fast, since it then lights every pixel on its way.
float hushed(float perSecond, float views, float viewsPerSecond) {
    perSecond *= frame.caution;
    views *= frame.caution;
    viewsPerSecond *= frame.caution;
    float fast = between(OFTEN, perSecond) * between(FAST, viewsPerSecond);
    float dense = between(VERY_OFTEN, perSecond) * between(LARGE, views);
    return max(max(fast, dense), frame.smoothness * between(VERY_FAST, viewsPerSecond));
}

// The same for things of this radius, so many rows apart, that the car rushes by. Seen from aside,
// round a bend, both its sides cross the view, and its neighbours spread out beside it.
float hushedAt(float rows, Station s, float radius) {
    float speed = frame.speed * frame.rate, range = length(s.axis);
    float aside = smoothstep(1.0, 2.0, length(cross(s.axis, onwardsAt(s))) / s.size.y);
    float views = frame.zoom * radius / range, perSecond = speed / (rows * STEP);
    perSecond *= 1.0 + ASIDE_OFTENER * aside;
    return hushed(perSecond, views * (1.0 + ASIDE_LARGER * aside), views * speed / range);
}

// Small things crowd together, and the crowd would flicker as the view swings. This is the greatest
// brightness that a thing of this radius may have.
float steadied(vec3 colour, float radius, float range) {
    float swinging = between(SWINGING, frame.swing * frame.rate * frame.zoom);
    float small = between(-SMALL, -radius / (range * frame.caution));
    float steady = sqrt(STEADY / (frame.caution * luminance(colour)));
    return IS_GLOW ? 2.0 : mix(2.0, steady, sqrt(swinging * small));
}

// The wire style lights every line evenly, but dims in the dark and beside ribbons.
float wireLight(Station s) {
    return frame.wire * mix(0.12, 0.85, min(s.haze, 1.0)) * (1.0 - 0.25 * s.ribbons);
}

float hoopBrightness(int row, Station s) {
    bool onBeat = row % BEAT == 0;
    float wire = wireLight(s) * (onBeat ? 1.0 : 1.0 - s.vista);
    float brightness = mix(onBeat ? s.beat : s.offbeat, wire, frame.wire);
    return brightness * (1.0 + 0.5 * pulse(s)) * unstrobed(row, s);
}

// A dim tube, and any in a small layer, takes the deeper colour of its glow. A dim orange is brown.
vec3 hoopColour(Station s, float dim) {
    return mix(s.hoopColour, s.hoopGlow, IS_SOFT ? 1.0 : dim);
}

vec3 trackColour(Station s, float dim) {
    return mix(s.trackColour, s.trackGlow, IS_SOFT ? 1.0 : dim);
}

// Hoops on the beat may take the track's colour. They go over by way of white, not of mud.
vec3 hoopColour(int row, Station s, float dim) {
    float contrast = row % BEAT == 0 ? s.contrast : 0.0;
    vec3 colour = contrast < 0.5 ? hoopColour(s, dim) : trackColour(s, dim);
    return mix(colour, vec3(1.0), max(1.0 - 5.0 * abs(contrast - 0.5), 0.0));
}
