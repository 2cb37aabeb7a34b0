// The two streets that run along the near side and the left side of a cell.

#include "scenery/scenery.glsl"

out vec4 road;  // across it, from -1 to 1; along it, in cells; its own luck; and how fast it passes

const float HALF_WIDTH = 11.0;  // m, with the glow on its pavements

void main() {
    Prop p = prop();
    bool crosswise = gl_VertexID % COUNT >= 6;
    vec2 corner = 2.0 * squareCorner(gl_VertexID) - 1.0, cell = vec2(p.radius, p.depth / 2.0);
    vec2 level = crosswise ? vec2(corner.y * cell.x, -corner.x * HALF_WIDTH - cell.y)
                           : vec2(corner.x * HALF_WIDTH - cell.x, corner.y * cell.y);
    vec3 point = p.foot + vec3(level.x, 0.0, level.y);
    stand(p, point);
    vec2 luck = crosswise ? p.luck : p.luck.yx;
    road = vec4(corner.x, luck.x + 0.5 * corner.y, chance(int(luck.y) + 5000 * int(crosswise)).xy);
}
