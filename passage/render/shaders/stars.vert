// Stars, which hold still while the car turns and rolls under them. Each is one triangle.

#include "stations.glsl"

out vec3 offset;
out vec3 tint;

void main() {
    vec4 where = chance(gl_VertexID / 3);
    float height = 2.0 * where.y - 1.0;
    vec2 bearing = direction(TAU * where.x) * sqrt(1.0 - height * height);
    vec4 centre = project(vec3(bearing.x, height, bearing.y));

    float magnitude = where.z * where.z * where.z;
    float radius = 0.0026 + 0.0035 * magnitude;  // rad
    float drawn = max(radius, 2.2 * frame.pixel);
    offset = vec3(2.0 * direction(float(gl_VertexID % 3) * TAU / 3.0), 0.5);
    gl_Position = centre + vec4(offset.xy * drawn * frame.lens * centre.w, 0.0, 0.0);

    Station s = stationAt(frame.place);
    vec3 colour = mix(s.hoopColour, vec3(0.85, 0.9, 1.0), 0.3 + 0.7 * where.w);
    tint = colour * s.stars * (0.7 + 1.6 * magnitude) * radius / drawn;
}
