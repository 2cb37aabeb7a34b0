// The lights of a city beyond its nearest blocks. They are too far off to shift as the eye moves.

#include "world/speck.glsl"

const float FARTHEST = 9.0;  // times the scenery's sight
const int CLUSTER = 7;  // lights to a street or a tower
const float RADIUS = 0.0014, SPACING = 0.005;  // rad

void main() {
    int number = KIND + gl_VertexID / 3;
    vec4 where = chance(5000 + number / CLUSTER), luck = chance(7000 + number);
    float near = mix(1.0 / FARTHEST, 1.0, where.y * where.y), nth = float(number % CLUSTER) + 0.6 * luck.x;
    vec2 shift = SPACING * (0.4 + near) * (where.z < 0.4 ? vec2(0.0, 1.0) : vec2(2.5, 0.0)) * nth;
    float rise = shift.y - frame.height * near / frame.scenerySight;
    vec3 point = towards(TAU * where.x + shift.x + 0.003 * luck.y) + UP * rise;
    vec3 colour = mix(frame.lamps * frame.lamps, frame.lamps.bgr, smoothstep(0.5, 1.0, where.w));
    speck(point * FAR, vec3(0.0), RADIUS, colour * (frame.sprawl * (0.7 + 1.3 * luck.z * luck.z)));
}
