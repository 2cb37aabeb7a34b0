// An instance is a lane of the solid style's floor. One wide lane would buckle in a corkscrew.

#include "lighting.glsl"
#include "outline.glsl"
#include "surface.glsl"

// `x` runs from -1 at the left wall to 1 at the right.
vec3 onFloor(Station s, float x) {
    vec2 wall = wallSize(s);
    float depth = s.drop + FLOOR_DROP;
    float halfWidth = wall.x * sqrt(1.0 - depth * depth / (wall.y * wall.y)) + 0.15;
    return s.axis + inPlane(s, vec2(halfWidth * x, -depth));
}

void main() {
    int row = rowInSight(gl_VertexID >> 1, 2);
    Station s = station(row);
    float x = float(gl_InstanceID + (gl_VertexID & 1)) * 2.0 / float(LANES) - 1.0;
    x *= 0.4 + 0.6 * abs(x);
    vec3 point = onFloor(s, x);
    gl_Position = project(point);

    // At its sides it takes the wall's light, so that the join does not show.
    vec3 down = normalize(cross(s.right, onFloor(station(row + 1), x) - point));
    surface(row, s, point, mix(down, normalize(point - s.axis), x * x * x * x));
}
