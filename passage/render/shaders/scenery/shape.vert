// A pyramid, an obelisk or a column of dark glass, to stand on the grid.

#include "scenery/scenery.glsl"
#include "scenery/prism.glsl"

out vec4 edges;  // m to the left edge of its face, the right, the top and the foot

void main() {
    Prop p = prop();
    vec4 luck = luckOf(p, 0);
    Prism prism = Prism(p.foot, vec2(0.7 * p.radius), min(p.height, 1.3 * p.radius), 0.001, 4.0);
    if (luck.x > 0.5) prism = Prism(p.foot, vec2(0.24 * p.radius), p.height, 0.4, 4.0);
    if (luck.x > 0.8) prism = Prism(p.foot, vec2(0.4 * p.radius), 0.6 * p.height, 1.0, 6.0);
    Corner corner = prismCorner(p, prism, gl_VertexID % COUNT);
    float width = corner.width * mix(1.0, prism.taper, corner.spot.y);
    edges = vec4(width * (1.0 + corner.spot.x), width * (1.0 - corner.spot.x), prism.height * vec2(1.0 - corner.spot.y, corner.spot.y));
    if (corner.side < 0.0) edges = vec4(1e3, 1e3, prism.size.x * prism.taper * corner.spot.y, 1e3);
}
