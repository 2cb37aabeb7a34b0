// The glow that far hoops melt into: soft discs on the axis, at set distances from the car.

#include "stations.glsl"

out vec2 offset;  // from the disc's centre, in radii
out vec3 tint;

const int PUFFS = 4, SIDES = 8;

void main() {
    int puff = gl_InstanceID % PUFFS;
    float way = gl_InstanceID < PUFFS ? 1.0 : -1.0;
    float x = (float(puff) + 1.0) / float(PUFFS);
    float ahead = min(frame.reach, 100.0) * (0.12 + 0.5 * x * x);
    Station s = stationAt(frame.place + way * ahead);

    // A strip that zigzags across an octagon.
    int vertex = (gl_VertexID & 1) == 1 ? -(gl_VertexID + 1) / 2 : gl_VertexID / 2;
    offset = direction(float(vertex) * TAU / float(SIDES)) / cos(TAU / float(2 * SIDES));
    float radius = 2.0 + 1.2 * sqrt(s.size.x * s.size.y) + 0.12 * ahead * STEP;
    gl_Position = project(s.axis + (frame.right * offset.x + frame.up * offset.y) * radius);
    tint = s.hoopColour * s.haze * frame.glow * (0.10 + 0.12 * x);
}
