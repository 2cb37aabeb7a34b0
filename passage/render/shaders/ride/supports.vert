// Once a bar, where nothing is in the way, two legs from the spine down to the ground.

#include "ride/lighting.glsl"
#include "ride/neon.glsl"
#include "ride/track.glsl"

const float RADIUS = 0.1, THICKEST_ANGLE = 0.0018;  // m, and rad
const float SPLAY = 0.11;  // metres aside for each one down

void main() {
    int row = rowInSight(gl_VertexID / 12, BAR, 0, HINDSIGHT * frame.sight);
    Station s = station(row);
    vec3 top = spine(s), onwards = onwardsAt(s);
    float fall = top.y + frame.height, side = float(gl_VertexID / 6 % 2) * 2.0 - 1.0;
    vec3 foot = top - UP * fall + normalize(cross(UP, onwards) + 1e-4) * (side * SPLAY * abs(fall));

    float down = squareCorner(gl_VertexID).x;
    float brightness = s.support * frame.ground * inSight(row);
    brightness *= mix(0.55, 0.3, down) * (1.0 - walled(s));
    brightness *= 1.0 - frame.clouds * down * 0.95;
    float radius = softMin(RADIUS, THICKEST_ANGLE * length(mix(top, foot, down)));
    Series others = seriesAlong(s, float(BAR), SPLAY * abs(fall) + 1.0);
    others.breadth = abs(fall);
    rod(top, foot, Tube(s.trackGlow, s.trackGlow, brightness, radius, 0.0, 0.0, others));
}
