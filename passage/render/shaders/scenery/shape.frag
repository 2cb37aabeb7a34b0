// Dark glass whose edges glow, as the grid's lines do.

#include "scenery/scenery.glsl"
#include "scenery/prism.glsl"

in vec4 edges;

const float LINE = 0.3;  // m
const float LINE_LIGHT = 1.0, INNER_GLOW = 0.16, INNER_REACH = 2.5;  // and m over which that fades

void main() {
    vec4 widths = max(vec4(LINE), 2.2 * fwidth(edges));
    vec4 lines = max(1.0 - edges / widths, 0.0) * sqrt(sqrt(LINE / widths));
    float line = min(1.6 * max(max(lines.x, lines.y), max(lines.z, lines.w)), 1.0);
    float inner = INNER_REACH / (INNER_REACH + min(min(edges.x, edges.y), min(edges.z, edges.w)));
    vec3 glass = frame.highSky * (0.06 + 0.05 * face.x + 0.05 * face.y) + frame.lowSky * (INNER_GLOW * inner);
    paint(glass + 0.5 * lamplight(face.xyz), steadied(frame.lowSky * LINE_LIGHT, 0.3) * line, kept(prismCover()));
}
