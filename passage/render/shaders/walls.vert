// An instance is a ring of wall panels, from one hoop to the next. The last closes the tunnel.

#include "stations.glsl"
#include "surface.glsl"

out vec2 panel;  // counts panels round the wall; how squarely the wall faces the eye

const int SIDES = 24;

void main() {
    int row = rowInSight(gl_InstanceID + (gl_VertexID & 1), 2);
    Station s = station(row);
    surface(row, s);

    float side = float(gl_VertexID >> 1);
    vec2 normal = direction(side * TAU / float(SIDES));
    float open = step(abs(float(row) - frame.place), frame.reach - 2.0);
    vec3 point = s.axis + inPlane(s, normal * wallSize(s) * open);
    gl_Position = project(point);
    panel = vec2(side, abs(dot(inPlane(s, normal), normalize(point))));
}
