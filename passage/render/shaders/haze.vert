// The glow that far hoops melt into: soft discs on the axis, at set distances from the car.

#include "lighting.glsl"
#include "dither.glsl"

out vec3 offset;
out vec3 tint;

const vec3 SHAPES[PUFFS] = vec3[](  // stations ahead, radius in radians, brightness
    vec3(15.0, 0.47, 0.5), vec3(26.0, 0.16, 0.42), vec3(44.0, 0.11, 0.3));

void main() {
    vec3 puff = SHAPES[gl_InstanceID % PUFFS];
    float ahead = puff.x * min(frame.reach / 60.0, 1.0);
    Station s = stationAt(frame.place + (gl_InstanceID < PUFFS ? ahead : -ahead));

    // A strip that zigzags across a polygon.
    int vertex = (gl_VertexID & 1) == 1 ? -(gl_VertexID + 1) / 2 : gl_VertexID / 2;
    offset.xy = direction(float(vertex) * TAU / float(PUFF_SIDES));
    float radius = puff.y * length(s.axis) * min(s.haze, 1.0) * (0.3 + 0.7 * frame.halos);
    gl_Position = project(s.axis + (frame.right * offset.x + frame.up * offset.y) * radius);
    offset.z = ditherPhase(gl_Position.xy / (gl_Position.w * frame.lens * frame.pixel));
    tint = hazeColour(s) * s.haze * frame.glow * puff.z;
}
