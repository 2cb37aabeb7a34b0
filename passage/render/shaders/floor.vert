// The solid style's floor: one strip, with a pair of vertices under each hoop.

#include "stations.glsl"
#include "surface.glsl"

out float aside;  // m from the middle

void main() {
    int row = rowInSight(gl_VertexID >> 1, 2);
    Station s = station(row);
    surface(row, s);

    vec2 wall = wallSize(s);
    float depth = s.drop + FLOOR_DROP;
    float halfWidth = wall.x * sqrt(1.0 - depth * depth / (wall.y * wall.y)) + 0.2;
    aside = (gl_VertexID & 1) == 1 ? halfWidth : -halfWidth;
    gl_Position = project(s.axis + inPlane(s, vec2(aside, -depth)));
}
