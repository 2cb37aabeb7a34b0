// Reads the table of stations that stations.py writes. For a reflection, each is read upside down
// and under the floor, and everything built on it follows.

#include "frame.glsl"

const int COLUMNS = 9;

uniform sampler2D stations;
uniform ivec3 part;  // kind, segments, and whether it is a reflection: see Part in parts.py
#define mirrored float(part.z)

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

Station unpack(vec4 c[COLUMNS]) {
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
    vec4 columns[COLUMNS];
    for (int n = 0; n < COLUMNS; n++) columns[n] = texelFetch(stations, ivec2(n, row), 0);
    return unpack(columns);
}

Station stationAt(float place) {
    vec4 columns[COLUMNS];
    for (int n = 0; n < COLUMNS; n++) {
        vec4 before = texelFetch(stations, ivec2(n, int(place)), 0);
        columns[n] = mix(before, texelFetch(stations, ivec2(n, int(place) + 1), 0), fract(place));
    }
    return unpack(columns);
}

// A vector in a station's cross-section.
vec3 inPlane(Station s, vec2 offset) {
    return s.right * offset.x + s.up * offset.y;
}

vec3 onwardsAt(Station s) {
    return cross(s.right, s.up);
}

// A station keeps its number from one stretch to the next, while its row changes.
int number(int row) {
    return (row + int(frame.first)) % STATION_CYCLE;
}
