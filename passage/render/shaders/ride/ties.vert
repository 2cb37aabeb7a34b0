// At each station, a truss of three rods between the rails and the spine.

#include "ride/lighting.glsl"
#include "ride/neon.glsl"
#include "ride/track.glsl"

const float RADIUS = 0.024;
const float CLOSEST = 3.5;  // pixels between ties on screen, below which every other one fades

void main() {
    int member = gl_VertexID / 6 % TIE_RODS;
    int row = rowInSight(gl_VertexID / (6 * TIE_RODS), 1, 0, TIE_REACH * frame.back);
    Station s = station(row);
    vec3 middle = onTrack(s, 0.0, 0.0);
    float range = length(middle);
    float slant = length(cross(middle, onwardsAt(s))) / range;

    float pixels = rank(row) * STEP * max(slant, 1.0 / range) / (range * frame.pixel);
    float brightness = (0.75 + 0.3 * pulse(s)) * trackFade(s) * inReach(float(row), TIE_REACH);
    brightness *= unstrobed(row, s) * smoothstep(CLOSEST, 1.5 * CLOSEST, pixels);
    brightness *= min(1.3 * steadyBrightness(s.trackGlow), 1.0);  // and so they keep their width
    Tube tube = Tube(s.trackGlow, s.trackGlow, brightness, RADIUS, 0.0, 0.0, seriesOfTies(s));
    vec3 start = onTrack(s, member == 0 ? -1.0 : 1.0, 0.0);
    rod(start, member == 2 ? onTrack(s, -1.0, 0.0) : spine(s), tube);
}
