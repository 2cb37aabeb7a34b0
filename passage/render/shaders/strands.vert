// An instance is a strand that runs along the tunnel: a rail, a ribbon or a thread, by `kind`.
// Its vertices travel with the car and crowd near it, where a kink would show.

#include "lighting.glsl"
#include "outline.glsl"
#include "neon.glsl"

#define kind int(part.x)
#define segments part.y

const int RAIL = 0, RIBBON = 1, THREAD = 2;
const float GAUGE = 1.1;  // m between the rails
const float DASH = 16.0;  // stations from one dash of a thread to the next

// `position` is metres to the right for a rail, and an angle round the wall for the others.
vec3 pointAt(int row, float position) {
    Station s = station(row);
    vec2 onWall = direction(position + s.spin) * radiusAt(s, position) * s.size;
    return s.axis + inPlane(s, kind == RAIL ? vec2(position, -s.drop) : onWall);
}

void main() {
    // Each vec3 here holds a value for rails, ribbons and threads.
    float strand = float(gl_InstanceID);
    vec2 turns = vec2((strand + 0.5) / 3.0, strand / (12.0 + 12.0 * frame.wire));
    float position = vec3((strand - 0.5) * GAUGE, turns * TAU)[kind];

    float x = float(gl_VertexID >> 1) / segments - frame.behind;
    float place = frame.place + frame.reach * x * mix(0.06, 1.0, abs(x) * (0.7 + 0.3 * abs(x)));

    // A quadratic B-spline through three stations: its tangent never jumps.
    int row = int(place + 0.5);
    float t = place + 0.5 - float(row);
    vec3 here = pointAt(row, position);
    vec3 from = mix(pointAt(row - 1, position), here, 0.5 + 0.5 * t);
    vec3 to = mix(here, pointAt(row + 1, position), 0.5 * t);
    vec3 centre = mix(from, to, t);

    Station s = stationAt(place);
    float brightness = vec3(1.0, s.ribbons, max(s.threads, 0.8 * frame.wire))[kind];
    brightness *= (1.0 + 0.45 * s.pulses * pulse(place)) * inSight(place) * reflected(s, centre);
    bool likeTrack = kind == RAIL || (kind == RIBBON && gl_InstanceID == 0);
    vec3 colour = likeTrack ? s.trackColour : s.hoopColour;
    float radius = vec3(0.033, 0.1, 0.026 * sqrt(s.size.y / USUAL_RADIUS))[kind];
    float halo = neon(centre, Tube(colour, brightness, radius, vec3(4.5, 4.5, 2.0)[kind], 0.0));

    float aside = (gl_VertexID & 1) == 1 ? halo : -halo;
    gl_Position = project(centre + aside * normalize(cross(to - from, centre)));
    across = vec4(1.0, 0.0, 0.0, aside);

    float dashes = (place + mod(frame.first, DASH)) / DASH + chance(gl_InstanceID).x;
    float dark = kind == THREAD ? s.dashed * (1.0 - frame.wire) : 0.0;
    along = vec4(dashes, 1.0, 0.5 - 0.55 * dark, 12.0 * halo);
}
