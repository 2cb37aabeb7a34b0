// The track from afar, as one line that takes over from the rails and the spine.

#include "ride/lighting.glsl"
#include "ride/neon.glsl"
#include "ride/track.glsl"

const float RADIUS = 0.55, THICKEST_ANGLE = 0.0022;  // m, and rad
const float BOLD_RADIUS = 0.06;  // m, from outside, where neon() makes it thicker
const vec2 HANDOVER = vec2(0.3, 0.85);  // shares of the reach between which it fades in

void main() {
    int row = rowInSight(gl_VertexID >> 1, 2, 0, hindsight() * frame.sight);
    Station s = station(row);
    float away = float(row) - frame.position;
    away /= away < 0.0 ? -max(frame.back, 12.0) : frame.reach;
    float brightness = MIRROR == 0 ? smoothstep(HANDOVER.x, HANDOVER.y, away) : 1.0;
    brightness *= (0.9 + 0.4 * pulse(s)) * inSight(row);
    brightness *= 1.0 - enclosed(s);
    vec3 point = onTrack(s, 0.0, -0.2);
    float radius = mix(softMin(RADIUS, THICKEST_ANGLE * length(point)), BOLD_RADIUS, frame.outside);
    Series lone = lines(point, onwardsAt(s), length(point), length(point), companyAt(s));
    Tube tube = Tube(s.trackColour, s.trackGlow, brightness, radius, 4.0, 0.0, lone);
    tubeEdge(point, onwardsAt(s), float(gl_VertexID & 1) * 2.0 - 1.0, tube);
}
