// The glow that far hoops melt into: soft discs on the axis, at set distances from the car.

#include "stations.glsl"

out vec2 offset;
out vec3 tint;

const int SIDES = 12;
const vec3 PUFFS[3] = vec3[](  // stations ahead, radius in radians, brightness
    vec3(17.0, 0.52, 0.36), vec3(30.0, 0.17, 0.3), vec3(50.0, 0.1, 0.3));

void main() {
    vec3 puff = PUFFS[gl_InstanceID % 3];
    float ahead = puff.x * min(frame.reach / 60.0, 1.0);
    Station s = stationAt(frame.place + (gl_InstanceID < 3 ? ahead : -ahead));

    // A strip that zigzags across a polygon.
    int vertex = (gl_VertexID & 1) == 1 ? -(gl_VertexID + 1) / 2 : gl_VertexID / 2;
    offset = direction(float(vertex) * TAU / float(SIDES));
    float radius = puff.y * length(s.axis) * min(s.haze, 1.0);
    gl_Position = project(s.axis + (frame.right * offset.x + frame.up * offset.y) * radius);
    vec3 deep = s.hoopColour * s.hoopColour;
    tint = deep * s.haze * frame.glow * puff.z / (0.6 + dot(deep, vec3(0.3, 0.9, 0.1)));
}
