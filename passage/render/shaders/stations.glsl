// Reads the table that stations.py writes, and the things that follow from a station's place.

#include "frame.glsl"

uniform sampler2D stations;
uniform vec3 part;  // see Part in parts.py
#define kind int(part.x)
#define segments part.y
#define mirrored part.z  // 1 for a reflection, else 0

const float STEP = 1.5;        // m between stations
const int CYCLE = 3072;        // stations after which their numbers, and so all patterns, repeat
const float FLOOR_DROP = 0.2;  // m from the track down to the solid style's floor

struct Station {
    vec3 axis, right, up;
    float drop;     // from the axis down to the track
    vec2 size;      // half the width and half the height
    vec4 polygons;  // shares of triangle, square, hexagon and octagon in the outline
    float spin;
    float speed;    // of the car when it passes
    vec3 hoopColour, trackColour;
    float beat, offbeat, arcs, gap;  // these and the rest are as in chapters.py
    float ribbons, threads, dashed, pulses;
    float sparks, haze, stars, contrast;
};

Station unpack(vec4 c[9]) {
    vec3 axis = c[0].xyz - frame.eye - c[2].xyz * (2.0 * mirrored * (c[0].w + FLOOR_DROP));
    return Station(
        axis, c[1].xyz, c[2].xyz * (1.0 - 2.0 * mirrored), c[0].w, vec2(c[1].w, c[2].w),
        c[3], c[4].w, c[5].w, c[4].rgb, c[5].rgb,
        c[6].x, c[6].y, c[6].z, c[6].w,
        c[7].x, c[7].y, c[7].z, c[7].w,
        c[8].x, c[8].y, c[8].z, c[8].w);
}

// The compiler drops the reads of whichever columns a shader does not use.
Station station(int row) {
    vec4 columns[9];
    for (int n = 0; n < 9; n++) columns[n] = texelFetch(stations, ivec2(n, row), 0);
    return unpack(columns);
}

Station stationAt(float place) {
    vec4 columns[9];
    for (int n = 0; n < 9; n++) {
        vec4 before = texelFetch(stations, ivec2(n, int(place)), 0);
        columns[n] = mix(before, texelFetch(stations, ivec2(n, int(place) + 1), 0), fract(place));
    }
    return unpack(columns);
}

// A vector in a station's cross-section.
vec3 inPlane(Station s, vec2 offset) {
    return s.right * offset.x + s.up * offset.y;
}

// A station keeps its number from one stretch to the next, while its row changes.
int number(int row) {
    return (row + int(frame.first)) % CYCLE;
}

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
    float x = fract((place + frame.first) / 96.0 - frame.cycle * 48.0);
    float tail = x * x * x;
    return 2.2 * tail * tail * (1.0 - smoothstep(0.85, 1.0, x));
}

// A regular row seems to run backwards once more than half its spacing passes in a frame. So at
// 30 frames a second, and wherever its members would crowd within `finest` metres, every other one
// fades out, and then every other one of those.
float thinned(int index, float spacing, float speed, float finest) {
    int padded = index | 16;
    float apart = spacing * float(padded & -padded);
    return smoothstep(1.0, 1.35, apart / max(2.0 * speed * frame.rate / 30.0, finest));
}

bool onBeat(int row) {
    return number(row) % 8 == 0;
}

// The colour and brightness of the hoop at a row.
vec4 hoopLight(int row, Station s) {
    float brightness = mix(onBeat(row) ? s.beat : s.offbeat, 0.9, frame.wire);
    brightness *= 1.0 + 0.5 * s.pulses * pulse(float(row));
    brightness *= thinned(number(row) / 2, 2.0 * STEP, s.speed, 0.0);
    return vec4(mix(s.hoopColour, s.trackColour, onBeat(row) ? s.contrast : 0.0), brightness);
}

// Faint light reads as a glow in blues and reds, but as dirt in greens and yellows.
vec3 hazeColour(Station s) {
    vec3 deep = s.hoopColour * s.hoopColour;
    return vec3(0.8 * deep.r, 0.5 * deep.g, max(deep.b, 0.7 * deep.g * (1.0 - 0.6 * deep.r)));
}

// What is left of a light at a point: all of it, or less the deeper it lies in the floor.
float reflected(Station s, vec3 point) {
    float depth = max(dot(point - s.axis, s.up) + s.drop, 0.0);
    return mix(1.0, 0.9 / (1.0 + 0.6 * depth / s.size.y), mirrored);
}
