// An instance is a strand that runs along the tunnel, of a KIND:
//
//   RAIL    the two rails, and then the spine
//   RIBBON  one of three thick ones on the wall
//   THREAD  one of a scene's thin ones, which may be braided
//   SEAM    a joint between two staves of the solid style's wall
//   GUIDE   one of two pairs beside a drive: a lift's handrails and chain, or brakes' fins
//   TRAIL   one of two that the train leaves behind it
//
// Its COUNT segments travel with the car and crowd near it, where a kink would show.

#include "ride/lighting.glsl"
#include "ride/outline.glsl"
#include "ride/neon.glsl"
#include "ride/track.glsl"

// For each kind.
const float RADII[6] = float[](0.03, 0.062, 0.02, 0.012, 0.016, 0.13);
const float SPREADS[6] = float[](4.5, 4.5, 2.5, 0.0, 4.0, 6.0);
const float REACHES[6] = float[](1.0, 0.7, 0.6, 0.5, TIE_REACH, 0.0);  // shares of the reach

// Where the outer and the inner guides run for a lift, a launch and brakes: half gauges across, and
// metres up.
const mat3x2 OUTER_GUIDES = mat3x2(2.0, 0.45, 1.4, 0.0, 1.7, 0.35);
const mat3x2 INNER_GUIDES = mat3x2(0.12, -0.05, 1.25, 0.0, 0.3, 0.1);

const float SPINE_RADIUS = 0.032, SPINE_LIGHT = 0.66;
const float TRAIL_HEIGHT = 0.6, TRAIL_SECONDS = 1.6;
const float DASHES = 4.0;  // of a thread, in a phrase

float trailRows() {
    return TRAIL_SECONDS * frame.speed / STEP;
}

bool isSpine() {
    return KIND == RAIL && gl_InstanceID == 2;
}

vec3 pointAt(int row, vec2 mesh) {
    Station s = station(row);
    float strand = float(gl_InstanceID);
    if (KIND == RAIL) return isSpine() ? spine(s) : onTrack(s, 2.0 * strand - 1.0, 0.0);
    if (KIND == TRAIL) return onTrack(s, 1.6 * strand - 0.8, TRAIL_HEIGHT);
    if (KIND == SEAM) return onWall(s, TAU * strand / float(STAVES));
    if (KIND == GUIDE) {
        vec3 drive = (s.drive + 1e-5) / (dot(s.drive, vec3(1.0)) + 3e-5);
        vec2 at = (gl_InstanceID < 2 ? OUTER_GUIDES : INNER_GUIDES) * drive;
        return onTrack(s, gl_InstanceID % 2 == 0 ? at.x : -at.x, at.y);
    }
    float turns = (strand + 0.5) / (KIND == RIBBON ? float(RIBBONS) : max(mesh.x, 1.0));
    if (KIND == THREAD) turns += mesh.y * s.phrase * (gl_InstanceID % 2 == 0 ? 1.0 : -1.0);
    return s.axis + inPlane(s, direction(TAU * turns + s.spin) * radiusAt(s, TAU * turns) * s.size);
}

// Strands on the wall lie closer together the more they are twisted, and braided ones cross.
Series seriesOf(Station s, vec3 point, vec3 tangent, float spokes) {
    if (KIND == RAIL || KIND == GUIDE || KIND == TRAIL) return lines(point, tangent, 0.5 * GAUGE, GAUGE, 1.3 + frame.outside + 0.7 * guided(s));
    float strands = KIND == SEAM ? float(STAVES) : KIND == RIBBON ? float(RIBBONS) : max(spokes, 1.0);
    float company = (KIND == RIBBON ? 1.3 : companyAt(s)) * (1.0 + frame.outside);  // both walls show
    vec3 around = cross(onwardsAt(s), point - s.axis) * (TAU / strands);
    vec3 sideways = normalize(cross(tangent, point));
    float spacing = length(vec2(dot(around, sideways), 0.15 * length(around)));
    return lines(point, tangent, spacing, 2.0 * s.size.y, company);
}

// A faint strand is drawn fine rather than dull.
Tube strandTube(Station s, float position, vec3 point, float spokes, Series others) {
    float thread = max(s.threads, wireLight(s) * s.mesh) * step(float(gl_InstanceID) + 0.5, spokes);
    float weight = KIND == RIBBON ? s.ribbons : KIND == THREAD ? thread : 1.0;
    if (KIND == GUIDE) weight = guided(s);
    float radius = isSpine() ? SPINE_RADIUS : RADII[KIND] * (0.1 + 0.9 * weight);
    float brightness = sqrt(weight) * (1.0 + 0.45 * pulse(s)) * inReach(position, REACHES[KIND]);
    if (KIND == RAIL) brightness *= trackFade(s) * (isSpine() ? SPINE_LIGHT : 1.0);
    if (KIND == SEAM) {
        float comet = fract(3.0 * s.phrase + passes(0.75) + chance(gl_InstanceID).x);
        brightness = 0.3 + 0.6 * pow(comet, 4.0) * (1.0 - smoothstep(0.96, 1.0, comet));
        brightness *= walled(s) * inReach(position, REACHES[KIND]);
    }
    if (KIND == TRAIL) {
        float left = 1.0 - (trainEnd() - position) / trailRows();
        brightness = 1.4 * left;
        radius *= 0.1 + left * left;
    }
    bool likeTrack = KIND == RAIL || KIND == SEAM || KIND == TRAIL || (KIND == RIBBON && gl_InstanceID == 0);
    vec3 colour = likeTrack ? s.trackColour : s.hoopColour;
    if (KIND == TRAIL) colour = mix(colour, vec3(1.0), 0.4 * brightness);
    vec3 deep = likeTrack ? s.trackGlow : s.hoopGlow;
    if (KIND != RAIL && KIND != GUIDE && KIND != TRAIL) brightness *= aboveFloor(s, point, KIND == SEAM ? 0.05 : 0.0);
    return Tube(isSpine() ? deep : colour, deep, brightness, radius, SPREADS[KIND], 0.0, others);
}

void main() {
    float x = float(gl_VertexID >> 1) / float(COUNT) - step(0.001, frame.back);
    float crowded = x * mix(1.0 - 0.94 * frame.crowding, 1.0, abs(x) * (0.7 + 0.3 * abs(x)));
    float position = frame.position + crowded * REACHES[KIND] * (x < 0.0 ? frame.back : frame.reach);
    if (KIND == TRAIL) position = trainEnd() - trailRows() * (0.5 + 0.5 * x);

    // A quadratic B-spline through three stations: its tangent never jumps.
    int row = int(position + 0.5);
    float t = position + 0.5 - float(row);
    vec2 mesh = vec2(station(row).spokes, station(row).braid);
    vec3 before = pointAt(row - 1, mesh), here = pointAt(row, mesh), after = pointAt(row + 1, mesh);
    vec3 from = mix(before, here, 0.5 + 0.5 * t), to = mix(here, after, 0.5 * t);
    vec3 centre = mix(from, to, t), ray = normalize(centre);
    vec3 sideways = cross(2.0 * (to - from), ray);

    // Seen end-on, a strand turns on screen within its own width, and its ribbon would fold.
    Station s = stationAt(position);
    Tube tube = strandTube(s, position, centre, mesh.x, seriesOf(s, centre, to - from, mesh.x));
    float turn = dot(sideways, sideways) / (length(cross(before - 2.0 * here + after, ray)) + 1e-6);
    tube.spread = min(tube.spread, 0.6 * turn / tube.radius);
    tube.brightness *= mix(0.2, 1.0, smoothstep(0.0, 2.0 * tube.radius, turn));
    tubeEdge(centre, to - from, float(gl_VertexID & 1) * 2.0 - 1.0, tube);

    float dark = KIND == THREAD ? s.dashed : 0.0;
    float dashes = DASHES * s.phrase + chance(gl_InstanceID).x;
    along = vec4(dashes, 1.0, 0.5 - 0.55 * dark, 12.0 / shape.x);
}
