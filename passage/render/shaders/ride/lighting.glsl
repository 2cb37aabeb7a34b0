// Which stations are in sight, and how brightly each part of the tunnel is lit there.

#include "ride/stations.glsl"

const float GHOST = 0.055;  // a luminance that is too low to count as a flash
const float SAFE_RATE = 2.6;  // flashes a second: up to three are harmless
const float SWEEP = 4.5;  // views a second at which things may sweep by, at one flash too many

// The nth row in sight, of those that are `offset` past a multiple of `stride`.
int rowInSight(int n, int stride, int offset, float behind) {
    int row = int(frame.place - behind) + stride - offset;
    return row - row % stride + offset + n * stride;
}

float rank(int row) {
    return float((row | BAR) & -(row | BAR));
}

// 1 at the car, and 0 so many rows ahead of it and behind it.
float inSight(float place, float ahead, float behind) {
    float x = place - frame.place;
    x = min(max(x / ahead, -x / max(behind, 0.001)), 1.0);
    return 1.0 - x * x * (3.0 - 2.0 * x) * x;
}

// The same for a detail. Those go behind the car only as far as the rider looks back.
float inReach(float place, float share) {
    return inSight(place, share * frame.reach, share * frame.back);
}

// Light that overtakes the car and runs on ahead: 0 to 1, with a short head and a long tail.
float pulse(Station s) {
    float x = fract(s.phrase - passes(0.6));
    float tail = x * x * x;
    return 2.2 * s.pulses * tail * tail * (1.0 - smoothstep(0.85, 1.0, x));
}

// How many of a row's rank or higher go by in a second.
float passingRate(int row) {
    return frame.speed * frame.rate / (rank(row) * STEP);
}

// A regular row seems to run backwards once more than half its spacing passes in a frame. So at
// 30 frames a second every other member fades out, and then every other one of those.
float unstrobed(int row, Station s) {
    return smoothstep(1.0, 1.35, rank(row) * STEP * 15.0 / (s.speed * frame.rate));
}

// Things that come more than three a second would flash, where they sweep quickly over much of the
// view. So they dim as they get there. This is the factor on their colour.
float dimmed(vec3 colour, float rate, float viewsPerSecond) {
    float excess = viewsPerSecond * max(rate - SAFE_RATE, 0.0) / SWEEP;
    float ghost = min(sqrt(GHOST / luminance(colour)), 1.0);
    return mix(1.0, ghost, smoothstep(0.4, 1.0, excess));
}

// Views a second at which the car's motion sweeps a point outwards.
float sweep(vec3 point) {
    float depth = max(abs(dot(point, frame.forward)), 0.5);
    float aside = length(cross(point, frame.forward));
    return frame.speed * frame.rate * aside / (depth * depth) * frame.zoom;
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

// Of glass in the sharp layer, and of its glow in the soft one.
vec3 hoopColour(Station s) {
    return IS_SOFT ? s.hoopGlow : s.hoopColour;
}

vec3 trackColour(Station s) {
    return IS_SOFT ? s.trackGlow : s.trackColour;
}

// Hoops on the beat may take the track's colour. They go over by way of white, not of mud.
vec3 hoopColour(int row, Station s) {
    float contrast = row % BEAT == 0 ? s.contrast : 0.0;
    vec3 colour = contrast < 0.5 ? hoopColour(s) : trackColour(s);
    return mix(colour, vec3(1.0), max(1.0 - 5.0 * abs(contrast - 0.5), 0.0));
}
