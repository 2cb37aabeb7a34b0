// Which stations are in sight, and how brightly each part of the tunnel is lit there.

#include "stations.glsl"

// The nth row in sight, of those whose numbers divide by `stride`.
int rowInSight(int n, int stride) {
    int row = int(frame.place - frame.behind * frame.reach);
    return row - number(row) % stride + n * stride;
}

// 1 at the car, 0 at the end of its reach. Reflections reach half as far.
float inSight(float place) {
    float x = min(abs(place - frame.place) / (frame.reach * (1.0 - 0.5 * mirrored)), 1.0);
    return (1.0 - x * x) * (1.0 - x * x);
}

// Light that overtakes the car and runs on ahead: 0 to 1, with a short head and a long tail.
float pulse(float place) {
    const float APART = 96.0, PER_CYCLE = 48.0;  // stations, and passes: 58 m/s
    float x = fract((place + frame.first) / APART - frame.cycle * PER_CYCLE);
    float tail = x * x * x;
    return 2.2 * tail * tail * (1.0 - smoothstep(0.85, 1.0, x));
}

// A regular row seems to run backwards once more than half its spacing passes in a frame. So at
// 30 frames a second, and wherever its members would crowd within `finest` metres, every other one
// fades out, and then every other one of those.
float thinned(int index, float spacing, float speed, float finest) {
    int padded = index | 16;  // its lowest set bit says how many rounds of thinning it survives
    float apart = spacing * float(padded & -padded);
    return smoothstep(1.0, 1.35, apart / max(2.0 * speed * frame.rate / 30.0, finest));
}

// The wire style lights every line evenly, but dims in the dark and beside ribbons.
float wireLight(Station s) {
    return frame.wire * mix(0.12, 0.85, min(s.haze, 1.0)) * (1.0 - 0.25 * s.ribbons);
}

// Every fourth hoop.
bool onBeat(int row) {
    return number(row) % 8 == 0;
}

// The colour and brightness of the hoop at a row.
vec4 hoopLight(int row, Station s) {
    float brightness = mix(onBeat(row) ? s.beat : s.offbeat, wireLight(s), frame.wire);
    brightness *= 1.0 + 0.5 * s.pulses * pulse(float(row));
    brightness *= thinned(number(row) / 2, 2.0 * STEP, s.speed, 0.0);
    return vec4(mix(s.hoopColour, s.trackColour, onBeat(row) ? s.contrast : 0.0), brightness);
}

// Faint light reads as a glow in blues and reds, but as dirt in greens, yellows and oranges.
vec3 hazeColour(Station s) {
    vec3 deep = s.hoopColour * s.hoopColour;
    float green = deep.g * (1.0 - 0.7 * deep.r);
    return vec3(0.85 * deep.r, 0.5 * green, max(deep.b, max(0.7 * green, 0.25 * deep.r)));
}
