// Once a bar, where nothing is in the way, two legs from the spine down to the ground. Each support
// is COUNT rods, and those after the legs zigzag between them as braces.

#include "ride/lighting.glsl"
#include "ride/neon.glsl"
#include "ride/track.glsl"

const float RADIUS = 0.1, THICKEST_ANGLE = 0.0018;  // m, and rad
const float BRACE_RADIUS = 0.5;  // share of a leg's
const float BOLD_RADIUS = 0.045;  // m, from outside, where neon() makes it thicker

void main() {
    int member = gl_VertexID / 6 % COUNT;
    int row = rowInSight(gl_VertexID / (6 * COUNT), BAR, 0, hindsight() * frame.sight);
    Station s = station(row);
    vec3 top = spine(s);
    float fall = top.y + frame.height, side = float(member % 2) * 2.0 - 1.0;
    vec3 aside = normalize(cross(UP, onwardsAt(s)) + 1e-4) * (side * SPLAY * abs(fall));

    // Shares of the way down. Braces get longer as the legs part.
    vec2 downs = (float(member - LEGS) + vec2(1.5, 2.5)) / (float(COUNT - LEGS) + 1.7);
    downs = member < LEGS ? vec2(0.0, 1.0) : pow(downs, vec2(1.4));
    vec3 start = top - (UP * fall + aside) * downs.x, end = top - (UP * fall - aside) * downs.y;

    float along = squareCorner(gl_VertexID).x, down = mix(downs.x, downs.y, along);
    float brightness = s.support * frame.ground * inSight(row) * (1.0 - enclosed(s));
    brightness *= mix(0.55, 0.3, down) * (1.0 + 0.35 * frame.outside + flare(float(row)));
    brightness *= 1.0 - frame.clouds * down * 0.95;
    float radius = softMin(RADIUS, THICKEST_ANGLE * length(mix(start, end, along)));
    radius = mix(radius, BOLD_RADIUS, frame.outside) * (member < LEGS ? 1.0 : BRACE_RADIUS);
    Series others = seriesAlong(s, float(BAR), SPLAY * abs(fall) + 1.0);
    others.breadth = abs(fall);
    rod(start, end, Tube(s.trackGlow, s.trackGlow, brightness, radius, 0.0, 0.0, others));
}
