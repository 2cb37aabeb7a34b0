// What drives the car, as pairs of rods that mirror each other across the track. The lines that
// run on from station to station are strands: see strands.vert.
//
//      a lift: a chain, and steps        a launch: arrows          brakes: fins and posts
//      with a handrail on each side
//          |__ | : | __|                    |  / \  |                 i  | || |  i
//          |__ | : | __|                    | /   \ |                 i  | || |  i

#include "ride/lighting.glsl"
#include "ride/neon.glsl"
#include "ride/track.glsl"

const int PAIRS = DRIVE_RODS / 2;

// The two ends of each: half gauges across, metres up, and stations along.
const vec3 ENDS[6 * PAIRS] = vec3[](
    vec3(1.0, 0.0, 0.0), vec3(2.0, 0.0, 0.0),
    vec3(2.0, 0.0, 0.0), vec3(2.0, 0.45, 0.0),
    vec3(0.12, -0.05, 0.0), vec3(0.0, -0.05, 0.0),

    vec3(0.9, 0.0, 0.0), vec3(0.0, 0.0, 1.0),
    vec3(2.3, 0.0, 0.0), vec3(2.5, 0.6, 1.0),
    vec3(2.5, 0.6, 1.0), vec3(2.3, 1.2, 0.0),

    vec3(1.7, 0.0, 0.0), vec3(1.7, 0.35, 0.0),
    vec3(1.0, 0.0, 0.0), vec3(1.7, 0.0, 0.0),
    vec3(0.3, 0.1, 0.0), vec3(0.3, -0.05, 0.0));

const vec3 RACING = vec3(0.0, 1.0, -0.5);  // of light along each kind, in phrases a second

void main() {
    int member = gl_VertexID / 6 % DRIVE_RODS;
    int row = rowInSight(gl_VertexID / (6 * DRIVE_RODS), 1, 0, TIE_REACH * frame.back);
    Station s = station(row), next = station(row + 1);
    int drive = s.drive.y > 0.001 ? 1 : s.drive.z > 0.001 ? 2 : 0;
    int n = 2 * (drive * PAIRS + member / 2);
    float side = float(member % 2) * 2.0 - 1.0;
    vec3 ends[2];
    for (int end = 0; end < 2; end++) {
        vec3 at = ENDS[n + end] * vec3(side, 1.0, 1.0);
        ends[end] = mix(onTrack(s, at.x, at.y), onTrack(next, at.x, at.y), at.z);
    }

    float wave = fract(2.0 * s.phrase - passes(RACING[drive]));
    float brightness = smoothstep(0.0, 0.08, s.drive[drive]) * (0.7 + 0.5 * wave * wave);
    brightness *= inReach(float(row), TIE_REACH);

    brightness *= unstrobed(row, s);
    Tube tube = Tube(s.hoopColour, s.hoopGlow, brightness, 0.016, 4.0, 0.0, seriesOfTies(s));
    rod(ends[0], ends[1], tube);
}
