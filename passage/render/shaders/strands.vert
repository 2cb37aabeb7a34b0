// An instance is a strand that runs along the tunnel: a rail, a ribbon or a thread, by `kind`.
// Its vertices travel with the car and crowd near it, where a kink would show.

#include "lighting.glsl"
#include "outline.glsl"
#include "neon.glsl"

#define kind part.x  // a vec3 indexed by it has a value for rails, ribbons and threads
#define segments float(part.y)

const float GAUGE = 1.1;  // m between the rails
const float DASH = 16.0;  // stations from one dash of a thread to the next

// `position` is metres to the right for a rail, and an angle round the wall for the others.
vec3 pointAt(int row, float position) {
    Station s = station(row);
    vec2 onWall = direction(position + s.spin) * radiusAt(s, position) * s.size;
    return s.axis + inPlane(s, kind == RAIL ? vec2(position, -s.drop) : onWall);
}

// A faint strand is drawn fine rather than dull.
Tube strandTube(Station s, float place) {
    float weight = vec3(1.0, s.ribbons, max(s.threads, wireLight(s)))[kind];
    float brightness = sqrt(weight) * (1.0 + 0.45 * s.pulses * pulse(place)) * inSight(place);
    float radius = vec3(0.033, 0.09, 0.028 * sqrt(s.size.y / USUAL_RADIUS))[kind];
    bool likeTrack = kind == RAIL || (kind == RIBBON && gl_InstanceID == 0);
    vec3 colour = likeTrack ? s.trackColour : s.hoopColour;
    return Tube(colour, brightness, radius * (0.1 + 0.9 * weight), vec3(4.5, 4.5, 2.0)[kind], 0.0);
}

void main() {
    float strand = float(gl_InstanceID);
    vec2 turns = vec2(strand + 0.5, strand / (1.0 + frame.wire)) / vec2(RIBBONS, THREADS);
    float position = vec3((strand - 0.5) * GAUGE, turns * TAU)[kind];

    float x = float(gl_VertexID >> 1) / segments - frame.behind;
    float place = frame.place + frame.reach * x * mix(0.06, 1.0, abs(x) * (0.7 + 0.3 * abs(x)));

    // A quadratic B-spline through three stations: its tangent never jumps.
    int row = int(place + 0.5);
    float t = place + 0.5 - float(row);
    vec3 before = pointAt(row - 1, position), here = pointAt(row, position);
    vec3 after = pointAt(row + 1, position);
    vec3 from = mix(before, here, 0.5 + 0.5 * t), to = mix(here, after, 0.5 * t);
    vec3 centre = mix(from, to, t), ray = normalize(centre);
    vec3 sideways = cross(2.0 * (to - from), ray);

    // Seen end-on, a strand turns on screen within its own width, and its ribbon would fold.
    Station s = stationAt(place);
    Tube tube = reflected(strandTube(s, place), s, centre);
    float turn = dot(sideways, sideways) / (length(cross(before - 2.0 * here + after, ray)) + 1e-6);
    tube.spread = min(tube.spread, 0.6 * turn / tube.radius);
    tube.brightness *= mix(0.2, 1.0, smoothstep(0.0, 2.0 * tube.radius, turn));
    float halo = neon(centre, tube);

    float aside = (gl_VertexID & 1) == 1 ? halo : -halo;
    gl_Position = project(centre + aside * normalize(sideways));
    across = vec4(1.0, 0.0, 0.0, aside);

    float dashes = (place + mod(frame.first, DASH)) / DASH + chance(gl_InstanceID).x;
    float dark = kind == THREAD ? s.dashed * (1.0 - frame.wire) : 0.0;
    along = vec4(dashes, 1.0, 0.5 - 0.55 * dark, 12.0 * halo);
}
