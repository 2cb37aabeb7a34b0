// Reads the table of stations that stations.py lays out. For a reflection each is read mirrored, in
// the ground or in the solid style's floor, and everything built on it follows.

#include "frame.glsl"

const int COLUMNS = STATION_COLUMNS;
const float FLOOR_DROP = 0.2;  // m from the track down to that floor

uniform sampler2D stations;

Station fromEye(Station s) {
    s.axis -= frame.eye;
    if (MIRROR == IN_FLOOR) {
        s.axis -= s.up * (2.0 * (s.drop + FLOOR_DROP));
        s.up = -s.up;
    }
    if (MIRROR == IN_GROUND) {
        s.axis.y = -2.0 * frame.height - s.axis.y;
        s.right.y = -s.right.y;
        s.up.y = -s.up.y;
    }
    return s;
}

// The compiler drops the reads of whichever columns a shader does not use.
Station station(int row) {
    vec4 columns[COLUMNS];
    for (int n = 0; n < COLUMNS; n++) columns[n] = texelFetch(stations, ivec2(n, row), 0);
    return fromEye(unpackStation(columns));
}

Station stationAt(float position) {
    vec4 columns[COLUMNS];
    for (int n = 0; n < COLUMNS; n++) {
        vec4 before = texelFetch(stations, ivec2(n, int(position)), 0);
        columns[n] = mix(before, texelFetch(stations, ivec2(n, int(position) + 1), 0), fract(position));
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

// 1 where the solid style has its walls, and 0 in the open.
float walled(Station s) {
    return frame.solid * (1.0 - smoothstep(0.3, 0.5, s.vista));
}

// The same, but 0 from outside, where the walls are glass and hide nothing.
float enclosed(Station s) {
    return walled(s) * (1.0 - frame.outside);
}
