// Reads the table of stations that stations.py lays out. For a reflection, each is read upside down
// and under the floor, and everything built on it follows.

#include "frame.glsl"

const int COLUMNS = STATION_COLUMNS;

uniform sampler2D stations;
uniform ivec3 part;  // kind, segments, and whether it is a reflection: see Part in parts.py
#define mirrored float(part.z)

const float FLOOR_DROP = 0.2;  // m from the track down to the solid style's floor

Station fromEye(Station s) {
    s.axis = s.axis - frame.eye - s.up * (2.0 * mirrored * (s.drop + FLOOR_DROP));
    s.up *= 1.0 - 2.0 * mirrored;
    return s;
}

// The compiler drops the reads of whichever columns a shader does not use.
Station station(int row) {
    vec4 columns[COLUMNS];
    for (int n = 0; n < COLUMNS; n++) columns[n] = texelFetch(stations, ivec2(n, row), 0);
    return fromEye(unpackStation(columns));
}

Station stationAt(float place) {
    vec4 columns[COLUMNS];
    for (int n = 0; n < COLUMNS; n++) {
        vec4 before = texelFetch(stations, ivec2(n, int(place)), 0);
        columns[n] = mix(before, texelFetch(stations, ivec2(n, int(place) + 1), 0), fract(place));
    }
    return fromEye(unpackStation(columns));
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
