// An instance is a ring of wall, from one hoop to the next. The farthest closes the tunnel.

#include "lighting.glsl"
#include "outline.glsl"
#include "surface.glsl"

out vec4 seam;  // the colour of the light in the seams; and a count of panels round the wall

const float SIDES = float(WALL_SIDES), PANELS = 24.0;

void main() {
    int row = rowInSight(gl_InstanceID + (gl_VertexID & 1), 2);
    Station s = station(row);
    float side = float(gl_VertexID >> 1);
    float bearing = side * TAU / SIDES;
    vec2 normal = direction(bearing);
    vec2 onWall = normal * wallSize(s) * step(abs(float(row) - frame.place), frame.reach - 2.0);
    vec3 point = s.axis + inPlane(s, onWall);
    gl_Position = project(point);

    float clear = surface(row, s, point, inPlane(s, normal));
    lamp.rgb *= 0.25 + 0.75 * smoothstep(0.0, 2.0, onWall.y + s.drop);  // shade by the floor
    float gap = wallSize(s).y - radiusAt(s, bearing - s.spin) * s.size.y - CLEARANCE;
    lamp.rgb /= 1.0 + 1.2 * max(gap, 0.0);  // pools of light at a polygon's corners
    seam = vec4(s.trackColour * clear * clear, side * PANELS / SIDES);
}
