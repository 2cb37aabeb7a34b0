// One rectangle over the soft layer, with the direction that each pixel looks in.

#include "frame.glsl"

out vec3 ray;
out vec2 wheeled;  // its x and z, as the turning sky has them

void main() {
    vec2 spot = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0;
    gl_Position = vec4(spot, 0.0, 1.0);
    spot /= frame.lens;
    ray = frame.forward + frame.right * spot.x + frame.up * spot.y;
    vec2 turn = direction(frame.wheel);
    wheeled = vec2(dot(ray.xz, turn), dot(ray.xz, vec2(turn.y, -turn.x)));
}
