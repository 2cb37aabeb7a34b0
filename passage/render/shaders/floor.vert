// An instance is a lane of the solid style's floor. One wide lane would buckle in a corkscrew.

#include "lighting.glsl"
#include "outline.glsl"
#include "surface.glsl"

const float LANES = 8.0;

void main() {
    int row = rowInSight(gl_VertexID >> 1, 2);
    Station s = station(row);
    vec2 wall = wallSize(s);
    float depth = s.drop + FLOOR_DROP;
    float halfWidth = wall.x * sqrt(1.0 - depth * depth / (wall.y * wall.y)) + 0.15;
    float x = float(gl_InstanceID + (gl_VertexID & 1)) * (2.0 / LANES) - 1.0;
    vec3 point = s.axis + inPlane(s, vec2(halfWidth * x * (0.4 + 0.6 * abs(x)), -depth));
    gl_Position = project(point);
    // At its sides it takes the wall's light, so that the join does not show.
    surface(row, s, point, mix(-s.up, normalize(point - s.axis), x * x * x * x));
}
