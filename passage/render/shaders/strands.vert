// An instance is a strand that runs along the tunnel: two rails, three ribbons, then threads.
// Its vertices travel with the car and crowd near it, where a kink would show.

#include "stations.glsl"
#include "outline.glsl"
#include "neon.glsl"

const int RAILS = 2, RIBBONS = 3;
const float GAUGE = 1.1;    // m between the rails
const float DASH = 16.0;    // stations from one dash of a thread to the next

vec3 pointAt(int row, bool rail, float position) {
    Station s = station(row);
    vec2 middle = (corner(s, position - NUDGE) + corner(s, position + NUDGE)) / 2.0;
    vec2 onWall = (middle + roundness(s) * direction(position + s.spin)) * s.size;
    return s.axis + inPlane(s, rail ? vec2(position, -s.drop) : onWall);
}

void main() {
    int strand = gl_InstanceID;
    bool rail = strand < RAILS, thread = strand >= RAILS + RIBBONS;
    float position = rail ? (float(strand) - 0.5) * GAUGE
        : thread ? float(strand - RAILS - RIBBONS) * TAU / (12.0 + 12.0 * frame.wire)
        : (float(strand) + 0.5) * TAU / float(RIBBONS);

    float x = float(gl_VertexID >> 1) / frame.segments - frame.behind;
    float place = frame.place + frame.reach * x * (0.04 + 0.96 * abs(x) * (0.5 + 0.5 * abs(x)));

    // A quadratic B-spline through three stations: its tangent never jumps.
    int row = int(place + 0.5);
    float t = place + 0.5 - float(row);
    vec3 before = pointAt(row - 1, rail, position), here = pointAt(row, rail, position);
    vec3 after = pointAt(row + 1, rail, position);
    vec3 from = mix(before, here, 0.5 + 0.5 * t), to = mix(here, after, 0.5 * t);
    vec3 centre = mix(from, to, t);

    Station s = stationAt(place);
    float brightness = rail ? frame.track : thread ? max(s.threads, 0.8 * frame.wire) : s.ribbons;
    brightness *= (1.0 + 0.45 * s.pulses * pulse(place)) * inSight(place);
    float radius = rail ? 0.017 : thread ? 0.018 : 0.06;
    vec3 colour = thread ? s.hoopColour : rail || strand == RAILS ? s.trackColour : s.hoopColour;
    float halo = neon(colour, brightness, radius, length(centre), 0.0);

    float side = float(gl_VertexID & 1) * 2.0 - 1.0;
    vec3 sideways = normalize(cross(to - from, centre)) * (brightness < 0.004 ? 0.0 : halo);
    gl_Position = project(centre + side * sideways);
    across = vec4(1.0, 0.0, 0.0, side);

    float dashes = (place + mod(frame.first, DASH)) / DASH + chance(strand).x;
    float dark = thread ? s.dashed * (1.0 - frame.wire) : 0.0;
    along = vec4(dashes, 1.0, 0.5 - 0.55 * dark, 9.0);
}
