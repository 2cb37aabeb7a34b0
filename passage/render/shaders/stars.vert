// Stars, which hold still while the car turns and rolls under them.

#include "stations.glsl"
#include "stick.glsl"

const float RANGE = 500.0;

void main() {
    vec4 where = chance(stickIndex());
    float height = 2.0 * where.y - 1.0;
    vec2 bearing = direction(TAU * where.x) * sqrt(1.0 - height * height);
    vec3 point = vec3(bearing.x, height, bearing.y) * RANGE;

    Station s = stationAt(frame.place);
    float magnitude = where.z * where.z * where.z;
    vec3 colour = mix(s.hoopColour, vec3(0.85, 0.9, 1.0), 0.4 + 0.6 * where.w);
    float brightness = s.stars * (0.45 + magnitude) * step(0.0, dot(point, frame.forward));
    stick(point, point + 0.01 * frame.right, colour, brightness, 0.25 + 0.45 * magnitude, 0.0);
}
